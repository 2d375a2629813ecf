#pragma once

#include <algorithm>

#include "common/net/http.hpp"

namespace mazechase::server {

// How a process's descriptors are shared out, so that no crowd of connections leaves none for a replay or /healthz.
struct DescriptorBudget {
  explicit DescriptorBudget(int limit) {
    constexpr int kForFiles = 64;  // and the database, the listening sockets and the threads' own
    const net::HttpLimits usual;
    const int for_sockets = limit - std::min(kForFiles, limit / 2);
    // A request that is served may have a file open too.
    const int for_http = std::min(2 * usual.served + usual.unheard, for_sockets / 4);
    http = {.served = std::max(for_http / 4, 1), .unheard = std::max(for_http / 2, 1)};
    websockets = for_sockets - for_http;
  }

  net::HttpLimits http;
  int websockets = 0;
};

}  // namespace mazechase::server
