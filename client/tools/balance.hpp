// Bot matches in bulk, to see whether a maze and a mode are fair and well paced.
#pragma once

#include <functional>

#include "client/tools/tally.hpp"
#include "common/bot/strength.hpp"
#include "common/replay/recording.hpp"

namespace mazechase::tools {

struct Balance {
  int matches = 0;
  int distinct_endings = 0;
  int first_level_cleared = 0;  // coop, in which a match is only played that far
  sim::PerSeat<double> wins{};  // a tie is shared
  double mean_run_seconds = 0;  // hunt: on the board, from appearing to being caught or relieved
  double mean_match_seconds = 0;
  double mean_team_score = 0;
  int led_at_half_time = 0;  // matches in which one seat did
  int won_from_the_lead = 0;
  int everyone_scored = 0;
  std::array<double, sim::kMaxTeams> team_wins{};
  double won_by_the_longest_runner = 0;  // hunt
  Tally tally;
};

// Given each match, with its seed.
using KeepMatch = std::function<void(std::uint64_t seed, const replay::Recording& recording)>;

// With a bot of each strength. Each match is varied by its seed, as a room would vary it.
Balance measure_balance(const sim::Setup& usual, const std::vector<bot::Strength>& seats, int matches,
                        std::uint64_t first_seed, const KeepMatch& keep = {});

// For people: a line for each figure that means something in that mode.
std::string describe(const Balance& balance, const sim::Setup& setup, int players);

}  // namespace mazechase::tools
