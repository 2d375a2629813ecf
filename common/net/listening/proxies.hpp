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

  // For proxies that write the visitor's address into a header of their own.
  void set_header(std::string_view name);
  // In lower case.
  [[nodiscard]] const std::string& header() const { return header_; }

  // `claim` is that header's value. Each proxy appends its caller to X-Forwarded-For, so that list can be believed from
  // its end back to the first address that is no trusted proxy. What stands before that is the visitor's own word. Of
  // any other header only the last entry counts.
  [[nodiscard]] wire::Host visitor(const wire::Host& peer, std::string_view claim) const;

 private:
  static constexpr std::string_view kForwardedFor = "x-forwarded-for";

  struct Range {
    wire::Host start;
    unsigned short bits = 0;
  };

  std::vector<Range> ranges_;
  std::string header_{kForwardedFor};
};

}  // namespace mazechase::net
