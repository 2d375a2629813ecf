#pragma once

#include "common/net/http.hpp"
#include "common/text/url.hpp"

namespace mazechase::server {

// A request's target, decoded, and the secret that it shows.
struct RequestParts : text::UrlTarget {
  explicit RequestParts(const net::HttpRequest& request);

  std::string secret;  // from Bearer or Basic authorization, or else from ?password=
  bool secret_is_bearer = false;
};

}  // namespace mazechase::server
