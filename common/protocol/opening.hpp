#pragma once

#include <cstdint>
#include <string>

namespace mazechase::wire {

// Whether a home router lets people from outside through to a host.
struct Opening {
  enum class State : std::uint8_t { unasked, asking, open, failed };

  State state = State::unasked;
  // As they are seen from outside, once it is open. The TCP port is 0 for a host that has none.
  std::string host;
  std::uint16_t udp_port = 0;
  std::uint16_t tcp_port = 0;
  std::string trouble;  // why it failed, and what to do instead

  bool operator==(const Opening&) const = default;
};

}  // namespace mazechase::wire
