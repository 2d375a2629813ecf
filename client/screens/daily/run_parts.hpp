// What a run of rush adds to a room's screens: the day's table, the rival, and the way to dare a friend.
#pragma once

#include <string>

#include "client/session/room_model.hpp"
#include "client/shell/screen.hpp"

namespace mazechase::view {

// "3rd of 9 today"; empty outside a daily run, and until its table has come.
std::string place_today(const RoomModel& room);
// Those around the player, and the leader.
Element daily_table(Pass& pass, const RoomModel& room);
// "You beat Ann by 1,200"; empty where the player raced nobody else.
std::string race_verdict(const RoomModel& room, std::uint32_t points);

// A few lines for a chat, with the link to race the run if there is one.
std::string dare(const RoomModel& room, const wire::Result::Team& run);
Element dare_button(Pass& pass, const RoomModel& room, const wire::Result& result);

// In place of the lobby, where there is nothing to choose.
void run_starting_line(Pass& pass, const RoomModel& room);

}  // namespace mazechase::view
