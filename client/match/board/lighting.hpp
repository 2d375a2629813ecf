// The dark hunt on the board: the hunters' light, and footprints.
#pragma once

#include "client/match/board/board.hpp"

namespace mazechase::view {

// Runners are shown the light too, so that they can keep out of it.
void draw_lights(Canvas& canvas, const BoardPlace& place, const sim::State& state, const sim::Setup& setup);

void draw_trail(Canvas& canvas, const BoardPlace& place, const sim::State& state, const sim::Maze& maze);

}  // namespace mazechase::view
