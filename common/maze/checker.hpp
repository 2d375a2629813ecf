// The second half of reading a maze: whether its grid can be played. It is quick enough to follow a pen's strokes.
#pragma once

#include "common/maze/grid.hpp"

namespace mazechase::maze {

// Adds the marks that the grid lacks, and its problems, with errors first. Nothing if there is an error.
// Ghosts are checked only with `rules`. What they would do under another rule set is then a warning.
std::optional<sim::FloorPlan> check_grid(MazeGrid& grid, const sim::Rules* rules);

// Why a ghost never leaves the pen under these rules. Empty if they all do.
std::string why_ghosts_are_trapped(const sim::FloorPlan& plan, const sim::Rules& rules);

}  // namespace mazechase::maze
