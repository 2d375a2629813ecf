#pragma once

#include "common/link/handshake.hpp"
#include "common/protocol/links/address.hpp"

namespace mazechase::net {

// This machine's addresses that others might reach it by, the likeliest first.
std::vector<std::string> own_addresses();

// The IPv4 address that it has on the way to the internet. Empty if it knows no such way.
std::string address_towards_the_internet();

// Whether listening on `bind` is listening everywhere.
bool is_every_address(std::string_view bind);

struct LanServer {
  wire::Address address;
  wire::Found found;
};

// Broadcasts a search on every IPv4 network that this machine is on, and blocks while it collects the answers.
std::vector<LanServer> search_lan(std::uint16_t port, wire::Duration wait);

}  // namespace mazechase::net
