// A client's socket, as its core sees it.
#pragma once

#include <cstdint>
#include <string_view>

namespace mazechase::wire {

// Over TCP, all that follows a lost packet waits for it. So a session may deal its datagrams over several connections
// in turn: a loss then holds up one lane, and the next datagram comes by another.
enum class Lane : std::uint8_t { first };
inline constexpr std::size_t kMostLanes = 4;

constexpr std::size_t index(Lane lane) { return static_cast<std::size_t>(lane); }

class Uplink {
 public:
  virtual ~Uplink() = default;
  // On the first lane.
  virtual void send(std::string_view datagram) = 0;
  // Replaces the socket, in case the old one is what stopped working, and closes the further lanes.
  virtual void renew() = 0;

  // For further lanes. None reports a failure: a lane that brings nothing is not used.
  virtual void open_lane(Lane /*lane*/) {}
  virtual void close_lane(Lane /*lane*/) {}
  virtual void send_on_lane(Lane /*lane*/, std::string_view /*datagram*/) {}
};

}  // namespace mazechase::wire
