// The few seconds that show a cup's next game in pictures: how it is played, where, with whom, and with which twist.
#pragma once

#include "client/session/room_model.hpp"
#include "client/shell/frames.hpp"

namespace mazechase::view {

Element game_preview(Pass& pass, const RoomModel& room);

}  // namespace mazechase::view
