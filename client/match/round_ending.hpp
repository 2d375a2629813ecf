// The end of a round: the board as it was left, and who won it and why.
#pragma once

#include "client/match/board/board.hpp"

namespace mazechase::view {

// The engine deals the next round on the very tick on which one ends. This is the `last` picture of that round,
// brought up to its end by what `next` tells: the final points and wins, the last falls, and a clock at zero.
client::Picture at_the_whistle(client::Picture last, const client::Picture& next);

// Of a picture from at_the_whistle().
void draw_round_card(Canvas& canvas, Box board, const client::Picture& end, const Cast& cast, const Palette& palette);

}  // namespace mazechase::view
