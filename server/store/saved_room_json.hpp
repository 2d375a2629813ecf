#pragma once

#include "server/core/room/saved_room.hpp"

namespace mazechase::server {

std::string to_json(const SavedRoom& room);
// Throws for anything that to_json() would not have written.
SavedRoom saved_room_in(std::string_view text);

}  // namespace mazechase::server
