#include "server/http/pages/templates.hpp"

#include <array>
#include <boost/json.hpp>
#include <kainjow/mustache.hpp>

#include "built_in_site.hpp"
#include "common/base/ensure.hpp"
#include "common/base/ranges.hpp"
#include "common/lang/language.hpp"
#include "common/lang/tr.hpp"
#include "server/http/replies.hpp"

namespace mazechase::server {
namespace {

namespace mustache = kainjow::mustache;

struct SiteFile {
  std::string_view name;
  const char* type;
};

constexpr std::array kServed{SiteFile{"style.css", "text/css; charset=utf-8"},
                             SiteFile{"mazechase.svg", "image/svg+xml"},
                             SiteFile{"icon-192.png", "image/png"},
                             SiteFile{"icon-512.png", "image/png"},
                             SiteFile{"preview.png", "image/png"},
                             SiteFile{"app.webmanifest", "application/manifest+json"}};

std::string contents_of(std::string_view name) {
  const auto* const file = ranges::find(kBuiltInSite, name.substr(0, name.rfind('.')), &EmbeddedFile::name);
  ensure(file != kBuiltInSite.end(), "the site's files are built in");
  return std::string(file->bytes);
}

mustache::data data_of(const boost::json::value& value) {
  if (const auto* const object = value.if_object()) {
    mustache::data members;
    for (const auto& member : *object) members.set(member.key(), data_of(member.value()));
    return members;
  }
  if (const auto* const array = value.if_array()) {
    mustache::data items(mustache::data::type::list);
    for (const boost::json::value& item : *array) items.push_back(data_of(item));
    return items;
  }
  if (value.is_number()) return boost::json::serialize(value);
  if (value.is_string() && !value.get_string().empty()) return std::string(value.get_string());
  return value.is_bool() && value.get_bool();
}

}  // namespace

std::string render(std::string_view name, const boost::json::object& values) {
  mustache::mustache pattern(contents_of(name));
  mustache::data data = data_of(values);
  for (const char* const part : {"replay", "scores"})
    data.set(part, mustache::partial([part] { return contents_of(part); }));
  data.set("language", lang::current().tag());
  // Its result is not read as a template again.
  data.set("t", mustache::lambda2([](const std::string& english, const mustache::renderer& /*render*/) {
             return mustache::html_escape(translated(Term{english.c_str()}));
           }));
  std::string markup = pattern.render(data);
  ensure(pattern.is_valid(), "the site's templates are Mustache");
  return markup;
}

net::HttpResponse serve_site_file(std::string_view name) {
  const auto* const file = ranges::find(kServed, name, &SiteFile::name);
  if (file == kServed.end()) return not_found();
  return {.content_type = file->type, .body = contents_of(name), .headers = {{"cache-control", "public, max-age=600"}}};
}

}  // namespace mazechase::server
