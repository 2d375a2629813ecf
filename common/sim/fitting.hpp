// Which maze of a course suits the head count. Unless the rules fit the mazes, it is always the first.
#pragma once

#include "common/sim/world.hpp"

namespace mazechase::sim {

// So many players no longer fit a small maze.
inline constexpr int kCrowd = 5;

// The level whose maze suits that many players in that round.
int level_for(const Setup& setup, int players, int round);

// For a match that stays on one maze and needs room: deals a middling or a large one, and gives the world with it.
World deal_roomy_maze(const World& world, bool large);

}  // namespace mazechase::sim
