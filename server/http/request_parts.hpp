#pragma once

#include "common/net/http.hpp"

namespace mazechase::server {

// A request's target, decoded, and the secret that it shows.
struct RequestParts {
  explicit RequestParts(const net::HttpRequest& request);

  [[nodiscard]] std::string parameter(const std::string& name) const;

  std::string path;
  std::map<std::string, std::string> query;
  std::string secret;  // from Bearer or Basic authorization, or else from ?password=
  bool secret_is_bearer = false;
};

}  // namespace mazechase::server
