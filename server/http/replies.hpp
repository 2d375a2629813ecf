#pragma once

#include "common/net/http.hpp"

namespace mazechase::server {

inline net::HttpResponse plain(int status, const std::string& sentence,
                               std::map<std::string, std::string> headers = {}) {
  return {.status = status, .body = sentence + '\n', .headers = std::move(headers)};
}

inline net::HttpResponse not_found() { return plain(404, "There is nothing here."); }

}  // namespace mazechase::server
