#pragma once

#include <string>
#include <vector>

#include "common/wire/datagram.hpp"
#include "common/wire/messages.hpp"

namespace mazechase::wire {

// HOST[:PORT][/ROOM]
struct Address {
  std::string host;
  std::uint16_t port = kDefaultPort;
  std::string room{kDefaultRoom};

  bool operator==(const Address&) const = default;

  [[nodiscard]] std::string host_and_port() const;
  // Without the parts that are at their default.
  [[nodiscard]] std::string shortest() const;
};

// Throws InputError.
Address parse_address(std::string_view text, std::uint16_t default_port = kDefaultPort);
// False if it leaves the room to its default.
bool names_room(std::string_view text);

}  // namespace mazechase::wire
