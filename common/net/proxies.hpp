// Whose word is taken for where a request came from.
#pragma once

#include <string_view>
#include <vector>

#include "common/link/datagram.hpp"

namespace mazechase::net {

class TrustedProxies {
 public:
  // An address, or a range such as 10.0.0.0/8. Throws InputError.
  void add(std::string_view address_or_range);

  [[nodiscard]] bool has(const wire::Host& host) const;

  // Each proxy appends its caller to X-Forwarded-For, so the list can be believed from its end back to the first
  // address that is no trusted proxy. What stands before that is the visitor's own claim.
  [[nodiscard]] wire::Host visitor(const wire::Host& peer, std::string_view forwarded_for) const;

 private:
  struct Range {
    wire::Host start;
    unsigned short bits = 0;
  };

  std::vector<Range> ranges_;
};

}  // namespace mazechase::net
