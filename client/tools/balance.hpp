// Bot matches in bulk, to see whether a maze and a mode are fair and well paced.
#pragma once

#include "common/bot/strength.hpp"
#include "common/sim/setup.hpp"

namespace mazechase::tools {

struct Balance {
  int matches = 0;
  int distinct_endings = 0;
  int first_level_cleared = 0;  // coop, in which a match is only played that far
  sim::PerSeat<double> wins{};  // a tie is shared
  double mean_run_seconds = 0;  // hunt: on the board, from appearing to being caught or relieved
};

Balance measure_balance(const sim::Setup& setup, int players, bot::Strength strength, int matches,
                        std::uint64_t first_seed);

}  // namespace mazechase::tools
