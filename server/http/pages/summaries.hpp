// Rooms and results in a few words, for the front page and for previews.
#pragma once

#include <string>
#include <vector>

#include "server/core/status.hpp"
#include "server/store/score_database.hpp"

namespace mazechase::server {

// "Versus", "Daily run" or "Cup, game 3"
std::string game_in(const RoomStatus& room);
// "Ann & Bob"; empty if nobody won.
std::string winners_among(const std::vector<Finisher>& players);
// "Ann won", "Ann & Bob scored 12,400" or "No winner"; empty for a match with no result.
std::string outcome_of(const ReplayRow& match);
// Whether its shadow can be raced.
bool is_a_run(std::string_view mode);

}  // namespace mazechase::server
