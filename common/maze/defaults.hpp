#pragma once

#include "common/maze/grid.hpp"

namespace mazechase::maze {

// Gives a grid the P, the ghosts and the food that it lacks, each with a warning. They are written into its rows, so
// whoever is sent the maze, or replays it, gets a complete one and does not depend on these choices.
void supply_missing_marks(MazeGrid& grid);

}  // namespace mazechase::maze
