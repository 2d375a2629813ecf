// What counts as a best score, and in which table. A server and a player's own profile go by the same.
#pragma once

#include <string>
#include <vector>

#include <optional>
#include "common/bot/strength.hpp"
#include "common/sim/setup.hpp"
#include "common/sim/state.hpp"

namespace mazechase::wire {

// Who has played in a match so far. It never shrinks, since those who leave have had their effect.
struct Company {
  int players = 1;
  int bots = 0;                           // among them
  std::optional<bot::Strength> strength;  // if all those are the server's own

  bool operator==(const Company&) const = default;
};

// What divides the scores of one rule set, mode and maze name into further tables, or empty: a digest of the grid, as
// in "grid 3f9a1c", for a maze that can be edited; the day's twist; "team of 3" or "3 players"; "2 hard bots"; "short"
// or "long".
std::string table_variant(const sim::Setup& setup, const Company& company, std::optional<int> level = {});

// A variant is stored, and so is always in English. This is the same in the reader's language.
std::string variant_in_words(std::string_view variant);

// "Ann, Ben & Cat", within the length of a few names.
std::string team_name(const std::vector<std::string>& names);
inline constexpr std::size_t kMaxTeamNameCharacters = 60;

}  // namespace mazechase::wire
