// The five games, as the lobby offers them.
#pragma once

#include "client/screens/screen.hpp"

namespace mazechase::view {

// A moving picture, the game's name and one sentence: below each other if the box is upright, or else side by side.
// The caller draws what lies behind them.
void draw_game_card(Pass& pass, std::string_view mode, Box box, bool is_chosen);

}  // namespace mazechase::view
