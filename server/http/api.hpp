// The JSON that /api gives.
#pragma once

#include "server/core/status.hpp"
#include "server/store/score_database.hpp"

namespace mazechase::server {

// With `for_admin`, each client's id and address as well.
std::string rooms_json(const std::vector<const RoomStatus*>& rooms, bool for_admin);
std::string scores_json(const std::vector<ScoreRow>& scores);
std::string daily_json(const std::string& maze, const std::vector<ScoreRow>& runs);
std::string bans_json(const std::vector<std::string>& addresses);
std::string replays_json(const std::vector<ReplayRow>& replays);

}  // namespace mazechase::server
