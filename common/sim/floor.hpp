// Putting things on the floor, and what happens when they are touched.
#pragma once

#include "common/sim/mode.hpp"

namespace mazechase::sim {

// False if that cell is taken, or the floor is full.
bool drop(const World& world, ThingKind kind, Cell cell, MaybeSeat owner = {}, int worth = 0);

// Scatters that share of the round's points around a runner, and more of the leader's.
void spill(const World& world, Seat seat, int percent, MaybeSeat leader);

// One tick, after the runners have moved.
void tend_things(const World& world, TickOutcome& outcome);

// A die that nobody can load: the seed, and where everyone stands. It leaves out unseen runners, or it would tell of
// them. Each `cast` within a tick gives another number.
std::uint32_t roll(const World& world, int cast = 0);

}  // namespace mazechase::sim
