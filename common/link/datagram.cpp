#include "common/link/datagram.hpp"

#include "common/text/url.hpp"

namespace mazechase::wire {

std::string to_string(const Host& host) { return text::ip_digits(host.bytes); }

std::optional<Host> parse_host(const std::string& digits) {
  const auto bytes = text::parse_ip(digits);
  return bytes ? std::optional(Host{*bytes}) : std::nullopt;
}

}  // namespace mazechase::wire
