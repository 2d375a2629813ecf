// A team has a colour and a shape, so that either alone tells it.
#pragma once

#include "client/art/palette.hpp"
#include "client/ui/drawing/canvas.hpp"
#include "common/sim/state.hpp"

namespace mazechase::view {

// "Squares"
std::string title_of(sim::Team team);
// Of a palette that nobody has been dressed from.
std::uint32_t rgb_of(sim::Team team, const Palette& palette);
// Behind a figure of that size. Nothing for no team.
void draw_team_frame(Canvas& canvas, Vec centre, float size, sim::Team team, Colour colour);
// A heart for each, ending at the right of `row` and cut from it.
void draw_hearts(Canvas& canvas, Box& row, float size, int count);

}  // namespace mazechase::view
