#pragma once

#include "server/core/registry.hpp"

namespace mazechase::server {

// The rooms that would let that session in. Of a locked one not even the name is told.
wire::RoomList room_list_for(const Session& session, const Registry::Rooms& rooms, const CoreConfig& config);

}  // namespace mazechase::server
