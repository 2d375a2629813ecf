#pragma once

#include "client/ui/draw_list.hpp"
#include "common/sim/maze.hpp"

namespace mazechase::view {

// With the centre of the maze's first cell at `first_centre`.
Mosaic walls_of(const std::shared_ptr<const sim::Maze>& maze, Vec first_centre, float cell, Colour colour,
                float opacity = 1);

Colour wall_colour(const sim::Maze& maze);

}  // namespace mazechase::view
