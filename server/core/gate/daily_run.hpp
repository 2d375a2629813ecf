// A join that asks for today's run gets a room of its own.
#pragma once

#include <string>

#include "server/core/registry.hpp"

namespace mazechase::server {

inline constexpr const char* kDailyRoomPrefix = "run-";

// Makes it a join of one player, with the day's settings, to the room that holds their seat or else to a new one.
void direct_to_daily_run(Session& session, const Registry::Rooms& rooms, wire::Entropy& entropy);

// What the day's table knows a player by: their browser or computer, or failing that their name. It is public, and
// tells nothing of either.
std::string daily_player_of(const wire::Join& join, const ReplayKeys& keys);

}  // namespace mazechase::server
