// What counts as a best score, and in which table. A server and a player's own profile go by the same.
#pragma once

#include <string>
#include <vector>

#include "common/sim/setup.hpp"
#include "common/sim/state.hpp"

namespace mazechase::wire {

// What divides the scores of one rule set, mode and maze name into further tables, or empty: "team of 3" where the
// score is a team's, "short" or "long", and a digest of the grid, as in "grid 3f9a1c", for a maze that can be edited.
std::string table_variant(const sim::Setup& setup, int players);

// "Ann, Ben & Cat", within the length of a few names.
std::string team_name(const std::vector<std::string>& names);
inline constexpr std::size_t kMaxTeamNameCharacters = 60;

}  // namespace mazechase::wire
