// From an address to the endpoints to try. Everything here may block, and throws InputError.
#pragma once

#include <vector>

#include "common/protocol/links/address.hpp"

namespace mazechase::net {

// The answer to a plain GET of /ws names the server's UDP port in this header.
inline constexpr const char* kUdpPortHeader = "mazechase-udp-port";

std::vector<wire::Endpoint> resolve(const std::string& host, std::uint16_t port);

// Either list is empty if that transport is not to be tried.
struct Route {
  std::vector<wire::Endpoint> udp;
  std::vector<wire::Endpoint> websocket;
  wire::WebRoot web;
};

// Both transports, unless `only` names one.
Route find_route(const wire::Address& address, std::optional<wire::Transport> only);

}  // namespace mazechase::net
