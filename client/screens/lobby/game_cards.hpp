// The games, as the lobby offers them.
#pragma once

#include "client/match/modes/mode_view.hpp"
#include "client/session/room_model.hpp"
#include "client/shell/frames.hpp"

namespace mazechase::view {

// One moment of a short scene that shows how the game goes. `time` runs from 0 to 1.
inline constexpr float kStillOfAGame = 0.42F;
void draw_game_picture(const Pass& pass, const ModeView& view, Box box, float time);

// A moving picture, the game's name and one sentence.
Element game_card(Pass& pass, const std::string& mode, bool is_chosen);

}  // namespace mazechase::view
