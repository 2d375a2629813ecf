#pragma once

#include "client/screens/room/cover.hpp"

namespace mazechase::view {

// The server's Result, over the board of its match. False once the player asks for the lobby.
bool run_results(Pass& pass, const RoomModel& room, const wire::Result& result, Cover& cover);

}  // namespace mazechase::view
