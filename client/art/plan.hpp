// A maze at rest, as one image: its walls, food, doors and tunnels. For the editor, and for pictures to choose from.
#pragma once

#include "client/ui/drawing/draw_list.hpp"
#include "common/sim/types.hpp"

namespace mazechase::view {

// That many columns and rows from `first` on, and one more cell all round, since a wall's shape depends on those.
Mosaic::Rows with_a_margin(const Mosaic::Rows& rows, sim::Cell first, sim::Cell size);

// Of what lies within the margin, with its top left at `corner`.
Mosaic plan_of(std::shared_ptr<const Mosaic::Rows> rows_with_margin, Vec corner, float cell, Colour walls);

}  // namespace mazechase::view
