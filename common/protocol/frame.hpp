#pragma once

#include "common/link/time.hpp"
#include "common/sim/types.hpp"

namespace mazechase::wire {

// A room's clock. It runs in the lobby and through pauses, when the match's ticks do not.
using Frame = sim::Instant<struct RoomClock>;

inline constexpr Duration kTickLength = Duration(std::chrono::seconds(1)) / sim::kTicksPerSecond;

}  // namespace mazechase::wire
