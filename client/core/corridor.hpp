// Distances and moves between any two points of a maze's corridors, so that nothing is ever drawn inside a wall.
#pragma once

#include "common/sim/maze.hpp"

namespace mazechase::client {

// In units.
int corridor_distance(const sim::Maze& maze, sim::Point from, sim::Point to);

// The point that many units along the shortest way, or `to`.
sim::Point along_corridors(const sim::Maze& maze, sim::Point from, sim::Point to, int units);

}  // namespace mazechase::client
