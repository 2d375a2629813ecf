// Picking a room for someone who only wants to play.
#pragma once

#include <span>

#include "common/link/crypto.hpp"
#include "common/protocol/messages.hpp"

namespace mazechase::client {

// An open room with a seat: by preference one that has not started, and then the fullest. Null if there is none.
const wire::RoomSummary* best_open_room(std::span<const wire::RoomSummary> rooms);

// "main", or else "room-2", "room-3" and so on.
std::string unused_room_name(std::span<const wire::RoomSummary> rooms);

// That many letters and digits, of five bits each, and none that look alike.
std::string random_word(wire::Entropy& entropy, std::size_t length);

}  // namespace mazechase::client
