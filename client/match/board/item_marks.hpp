// Items on the board: what lies on the floor, whom it is about to hit, and what it has done.
#pragma once

#include "client/match/board/board.hpp"

namespace mazechase::view {

// Under the actors.
void draw_things(Canvas& canvas, const BoardPlace& place, const client::Picture& picture, const Palette& palette);
// Over them.
void draw_item_effects(Canvas& canvas, const BoardPlace& place, const client::Picture& picture, double seconds);

}  // namespace mazechase::view
