#include "client/match/readouts.hpp"

#include <fmt/format.h>

#include "client/match/effects.hpp"
#include "common/sim/names.hpp"
#include "common/sim/pellet_clock.hpp"
#include "common/sim/runners.hpp"
#include "common/text/times.hpp"

namespace mazechase::view {

Readout clock_of(const MatchFacts& match) {
  const sim::State& state = match.state;
  constexpr int kLastSeconds = 10;
  const int left = seconds_in(state.time_left);
  const int rounds = match.setup.mode->rounds(match.setup.rules);
  std::string label = rounds > 1 ? fmt::format("ROUND {} OF {}", state.round, rounds) : "TIME LEFT";
  if (sim::goes_by_rounds(state) && rounds > 1)
    label = state.round < rounds ? fmt::format("ROUND {}", state.round) : "LAST ROUND";
  return {label, text::minutes_and_seconds(left), left <= kLastSeconds ? kBad : kInk,
          rounds > 1 ? fmt::format("ROUND {}", state.round) : "TIME"};
}

void add_pellet_clock(std::vector<Readout>& readouts, const MatchFacts& match) {
  const sim::State& state = match.state;
  const sim::KnockoutRules& knockout = match.setup.rules.knockout;
  const bool bites_hurry_it = match.setup.mode->traits().has_one_life && knockout.dot_hurry_ticks > 0;
  if (sim::is_pellet_ripe(state)) {
    readouts.push_back({"PELLET", "Now!", kGold});
  } else if (state.pellet != 0 && bites_hurry_it && state.pellet_in.left > sim::kPelletNoticeTicks) {
    // Nobody can say how many seconds that will take.
    const int whole = std::max(knockout.pellet_clock_ticks - sim::kPelletNoticeTicks, 1);
    const int left = std::min(state.pellet_in.left - sim::kPelletNoticeTicks, whole);
    readouts.push_back({"NEXT PELLET", fmt::format("{}%", 100 * (whole - left) / whole), kInk, "PELLET"});
  } else if (state.pellet != 0) {
    readouts.push_back(
        {"PELLET IN", fmt::format("{} s", seconds_in(state.pellet_in)), sim::pellet_cell(state) ? kGold : kInk});
  }
}

Readout lead_over(const Shadow& shadow, const sim::State& state) {
  const std::uint32_t score = sim::team_score(state);
  const bool is_ahead = score >= shadow.score;
  const std::string whom = shadow.name.empty() ? "BEST" : shadow.name;
  if (is_ahead) return {"AHEAD OF " + whom, with_commas(score - shadow.score), kGood, "AHEAD"};
  return {"BEHIND " + whom, with_commas(shadow.score - score), kBad, "BEHIND"};
}

Colour colour_of(maze::Medal medal) {
  constexpr std::array kMetals{Colour::hex(0xe0955c), Colour::hex(0xcdd6ea), kGold};
  return kMetals[static_cast<std::size_t>(medal)];
}

}  // namespace mazechase::view
