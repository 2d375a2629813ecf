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

#ifdef _WIN32
using SocketHandle = std::uintptr_t;
#else
using SocketHandle = int;
#endif

struct NetworkInterface {
  std::string address;         // as digits
  std::string broadcast;       // of its IPv4 network, if it has one
  bool is_for_guests = false;  // it leads only to this computer's containers or virtual machines
};

// Those that are up, IPv4 first, without loopback and link-local IPv6 addresses.
std::vector<NetworkInterface> network_interfaces();

// Before a TCP listener is bound: it can take its port straight after a restart, and nobody can take the port from it.
void prepare_to_listen(SocketHandle socket);
// A datagram to a player who has gone then does not make a later receive fail.
void ignore_unreachable_peers(SocketHandle socket);

// For a connected UDP socket that does not block, and is polled outside Asio's reactor.
void send_datagram(SocketHandle socket, std::string_view datagram);
// Nothing if none has come. An error that an earlier datagram caused counts as an empty one.
std::optional<std::string_view> receive_datagram(SocketHandle socket, std::span<char> buffer);
void close_socket(SocketHandle socket);

// Datagrams that found the socket's receive buffer full, where the system counts them.
std::uint64_t dropped_datagrams(SocketHandle socket);

// For a system whose authorities OpenSSL does not know: whether it takes the first of these certificates, in DER, for
// a server's. The rest came with it. The server's name is not checked here.
bool system_trusts(const std::vector<std::string>& certificates);

}  // namespace mazechase::os
