// Whom a ghost is after, and which cell it makes for.
#pragma once

#include "common/sim/actors/ghost_kinds.hpp"
#include "common/sim/world.hpp"

namespace mazechase::sim {

Cell corner_of(GhostKind kind, const FloorPlan& maze);
Cell chase_target(GhostKind kind, const Sighting& sighting, const Maze& maze, const Rules& rules);

// Where a chasing or scattering ghost outside the pen is heading.
Cell target_of(const State& state, const Maze& maze, const Rules& rules, int ghost);

// Keeps the ghost's quarry while it is held and on the board; else picks the nearest, least crowded runner.
void update_quarry(const World& world, int ghost, Cell from);

}  // namespace mazechase::sim
