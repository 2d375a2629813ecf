#pragma once

#include "client/match/board/board.hpp"

namespace mazechase::view {

// The whole maze, for when the board shows only a part of it. It tells nothing that the board would not.
void draw_small_map(Canvas& canvas, Box area, const BoardPlace& board, const client::Picture& picture, const Cast& cast,
                    const Palette& palette);

}  // namespace mazechase::view
