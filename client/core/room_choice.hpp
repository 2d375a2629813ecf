// Picking a room for someone who only wants to play.
#pragma once

#include <span>

#include "common/protocol/messages.hpp"

namespace mazechase::client {

// An open room with a seat, where a newcomer disturbs no run for a best score: by preference one that has not started,
// and then the fullest. Null if there is none.
const wire::RoomSummary* best_open_room(std::span<const wire::RoomSummary> rooms);

}  // namespace mazechase::client
