// Scarce pellets: one at a time, on a clock. Its place is named only shortly before, so that nobody can camp on it.
#pragma once

#include "common/sim/world.hpp"

namespace mazechase::sim {

inline constexpr int kPelletNoticeTicks = 3 * kTicksPerSecond;

// The next pellet can be eaten after that many ticks. With 0, pellets are not scarce.
void wind_pellet_clock(const World& world, int ticks);

// Brings it nearer, but never cuts the notice short.
void hurry_pellet_clock(State& state, int ticks);

// One tick, while it runs.
void run_pellet_clock(const World& world);

}  // namespace mazechase::sim
