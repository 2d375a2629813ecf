// A big screen's lobby: a large code, who has come, and for its owner one press that starts the evening.
#pragma once

#include "client/screens/big_screen/noticeboard.hpp"
#include "client/screens/room/cover.hpp"

namespace mazechase::view {

// True if the owner wants the usual lobby, to choose a game and its rules.
bool run_screen_lobby(Pass& pass, const RoomModel& room, Noticeboard& noticeboard, Cover& cover);

}  // namespace mazechase::view
