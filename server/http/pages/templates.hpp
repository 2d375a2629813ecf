// The site's own files, from assets/site: Mustache templates, and what is served as it is.
#pragma once

#include <boost/json/object.hpp>
#include <string>
#include <string_view>

#include "common/net/http.hpp"

namespace mazechase::server {

// Text is escaped on its way in. For a section, null and "" count as false. What stands in {{#t}} is put into
// the reader's language.
std::string render(std::string_view name, const boost::json::object& values);

// GET /site/NAME. They hold no secrets, so anyone may fetch them.
net::HttpResponse serve_site_file(std::string_view name);

}  // namespace mazechase::server
