#pragma once

#include "common/sim/world.hpp"

namespace mazechase::bot {

// Where a runner at `from` would most like to be, danger aside: a teammate to rescue, something to bite, or food.
sim::Cell choose_goal(const sim::WorldView& world, sim::Seat seat, sim::Cell from, int taste);

}  // namespace mazechase::bot
