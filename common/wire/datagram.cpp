#include "common/wire/datagram.hpp"

#include <arpa/inet.h>

namespace mazechase::wire {

std::string to_string(const Host& host) {
  std::array<char, INET6_ADDRSTRLEN> digits{};
  inet_ntop(host.is_v4() ? AF_INET : AF_INET6, &host.bytes[host.is_v4() ? 12 : 0], digits.data(), digits.size());
  return digits.data();
}

std::optional<Host> parse_host(const std::string& digits) {
  Host host = Host::v4(0, 0, 0, 0);
  const bool parsed = inet_pton(AF_INET, digits.c_str(), &host.bytes[12]) == 1 ||
                      inet_pton(AF_INET6, digits.c_str(), host.bytes.data()) == 1;
  return parsed ? std::optional(host) : std::nullopt;
}

}  // namespace mazechase::wire
