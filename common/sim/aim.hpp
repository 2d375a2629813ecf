// Whom a ghost is after, and which cell it makes for.
#pragma once

#include <optional>

#include "common/sim/world.hpp"

namespace mazechase::sim {

// By the rules' measure. A straight line is given squared, which keeps the order and needs no root.
int aim_distance(const Rules& rules, Cell from, Cell to);

Cell corner_of(GhostKind kind, const Maze& maze);

struct Sighting {
  Cell runner;
  Direction heading = Direction::none;
  Cell chaser;
  Cell self;
};

Cell chase_target(GhostKind kind, const Sighting& sighting, const Maze& maze, const Rules& rules);

// Where a chasing or scattering ghost outside the pen is heading.
Cell target_of(const State& state, const Maze& maze, const Rules& rules, int ghost);

// Keeps the ghost's quarry while it is held and on the board; else picks the nearest, least crowded runner.
void update_quarry(const World& world, int ghost, Cell from);

}  // namespace mazechase::sim
