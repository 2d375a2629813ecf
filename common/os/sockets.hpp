// What Asio does not offer in a portable way.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace mazechase::os {

using SocketHandle = int;

struct NetworkInterface {
  std::string address;    // as digits
  std::string broadcast;  // of its IPv4 network, if it has one
};

// Those that are up, IPv4 first, without loopback and link-local IPv6 addresses.
std::vector<NetworkInterface> network_interfaces();

// For a connected UDP socket that is polled outside Asio's reactor. Neither waits.
void send_datagram(SocketHandle socket, std::string_view datagram);
// Nothing if none has come. An error that an earlier datagram caused counts as an empty one.
std::optional<std::string_view> receive_datagram(SocketHandle socket, std::span<char> buffer);
void close_socket(SocketHandle socket);

// Datagrams that found the socket's receive buffer full, where the system counts them.
std::uint64_t dropped_datagrams(SocketHandle socket);

}  // namespace mazechase::os
