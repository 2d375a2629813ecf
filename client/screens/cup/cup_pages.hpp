// What a cup shows between its games, and at its end.
#pragma once

#include "client/screens/room/cover.hpp"

namespace mazechase::view {

// The standings, or the next game.
void run_cup_break(Pass& pass, const RoomModel& room, const wire::CupReport& cup, Cover& cover);
// False once the player wants the lobby.
bool run_ceremony(Pass& pass, const RoomModel& room, const wire::CupReport& cup);

}  // namespace mazechase::view
