#pragma once

#include <optional>
#include <string>

#include "common/sim/types.hpp"

namespace mazechase::view {

// Who is in a match, as a roster or a replay tells it.
struct Cast {
  struct Member {
    std::string name;
    std::string remark;  // "bot", "42 ms"
  };

  sim::PerSeat<Member> members;
  sim::SeatSet own;
  sim::SeatSet stood_in;  // a bot is playing for them
  sim::SeatSet gone;
  sim::SeatSet waiting;  // have a seat, but are not in the match yet
};

}  // namespace mazechase::view
