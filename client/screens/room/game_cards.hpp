// The games, as the lobby offers them.
#pragma once

#include "client/session/room_model.hpp"
#include "client/shell/frames.hpp"

namespace mazechase::view {

// A moving picture, the game's name and one sentence.
Element game_card(Pass& pass, const std::string& mode, bool is_chosen);

}  // namespace mazechase::view
