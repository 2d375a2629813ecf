#pragma once

#include "client/ui/drawing/draw_list.hpp"
#include "common/sim/maze.hpp"

namespace mazechase::view {

// With the centre of the maze's first cell at `first_centre`.
Mosaic walls_of(const std::shared_ptr<const sim::Maze>& maze, Vec first_centre, float cell, Colour colour,
                float opacity = 1);

// From one cell outside the first cell's centre to one cell outside the last one's.
Image paint_walls(const Mosaic::Rows& rows, int cell_pixels, Colour colour);

// By the maze's name.
Colour wall_colour(std::string_view maze);

// Whether a door goes from left to right, as the wall does that it is set in.
bool lies_across(const Mosaic::Rows& rows, sim::Cell door);

}  // namespace mazechase::view
