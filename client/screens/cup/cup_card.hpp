// The lobby's offer of a cup.
#pragma once

#include "client/session/room_model.hpp"
#include "client/shell/frames.hpp"

namespace mazechase::view {

// One press starts a cup. Those who may not start one see the card only if the room is set to play one.
Element cup_card(Pass& pass, const RoomModel& room);

}  // namespace mazechase::view
