// All ghosts run one function. Only the target differs, and that is aim.hpp's job.
#pragma once

#include "common/sim/world.hpp"

namespace mazechase::sim {

// Why the ghosts turn round this tick. Steered ghosts keep no schedule, so only a pellet turns them.
struct Reversals {
  bool pellet = false;
  bool wave = false;
};

// Runs the scatter and chase schedule for a tick, and says whether that forces a reversal.
bool advance_waves(const World& world);

void move_ghosts(const World& world, Reversals reversals);

// The mode of a ghost that is neither frightened nor eaten.
GhostMode ordinary_mode(const World& world, int ghost);

// The exit, other than the way back, whose next cell is closest to the target.
Direction exit_towards(const FloorPlan& maze, const Rules& rules, Cell cell, Direction heading, Cell target);

// In the pen, or still between its door and the first centre outside.
bool is_penned(const Actor& ghost, const Maze& maze);

// Whether a ghost that starts there, left to the rules, gets out.
bool leaves_pen(const FloorPlan& maze, const Rules& rules, Cell start);

// The cells that a ghost passes while it makes for a target that stays put, until it begins to repeat itself.
std::vector<Cell> round_of(const FloorPlan& maze, const Rules& rules, Cell start, Cell target);

}  // namespace mazechase::sim
