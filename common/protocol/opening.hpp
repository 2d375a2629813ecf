#pragma once

#include <cstdint>
#include <string>
#include "common/base/message.hpp"

namespace mazechase::wire {

// Whether people from outside get through to a host at home.
struct Opening {
  enum class State : std::uint8_t { unasked, asking, open, failed };
  // A tunnel carries only TCP, and has TLS at its far end.
  enum class Way : std::uint8_t { router, tunnel };

  State state = State::unasked;
  // As they are seen from outside, once it is open. A port is 0 for a host that has none.
  std::string host;
  std::uint16_t udp_port = 0;
  std::uint16_t tcp_port = 0;
  Message trouble;  // why it failed, and what to do instead
  Way way = Way::router;

  bool operator==(const Opening&) const = default;
};

}  // namespace mazechase::wire
