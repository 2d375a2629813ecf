// gzip, for the visitors who take it.
#pragma once

#include <string>
#include <string_view>

#include "common/net/http.hpp"

namespace mazechase::server {

bool takes_gzip(const net::HttpRequest& request);
// Only for what the build has packed.
std::string gunzipped(std::string_view packed);
// Packs a body of text, unless it is short or packed already.
void compress(net::HttpResponse& response, const net::HttpRequest& request);

}  // namespace mazechase::server
