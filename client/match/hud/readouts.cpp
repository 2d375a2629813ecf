#include "client/match/hud/readouts.hpp"

#include <fmt/format.h>

#include "client/match/board/effects.hpp"

#include "common/sim/actors/runners.hpp"
#include "common/sim/pellet_clock.hpp"
#include "common/text/times.hpp"

namespace mazechase::view {

Readout clock_of(const MatchFacts& match) {
  const sim::State& state = match.state;
  constexpr int kLastSeconds = 10;
  const int left = seconds_in(state.time_left);
  const int rounds = match.setup.mode->rounds(match.setup.rules);
  const std::string round = tr("ROUND {round}", state.round);
  std::string label = rounds > 1 ? tr("ROUND {round} OF {rounds}", state.round, rounds) : tr("TIME LEFT");
  if (sim::goes_by_rounds(state) && rounds > 1) label = state.round < rounds ? round : tr("LAST ROUND");
  return {label, text::minutes_and_seconds(left), left <= kLastSeconds ? kBad : kInk, rounds > 1 ? round : tr("TIME")};
}

void add_pellet_clock(std::vector<Readout>& readouts, const MatchFacts& match) {
  const sim::State& state = match.state;
  const sim::KnockoutRules& knockout = match.setup.rules.knockout;
  const bool bites_hurry_it = match.setup.mode->traits().has_one_life && knockout.dot_hurry_ticks > 0;
  if (sim::is_pellet_ripe(state)) {
    readouts.push_back({tr("PELLET"), tr("Now!"), kGold});
  } else if (state.pellet != 0 && bites_hurry_it && state.pellet_in.left > sim::kPelletNoticeTicks) {
    // Nobody can say how many seconds that will take.
    const int whole = std::max(knockout.pellet_clock_ticks - sim::kPelletNoticeTicks, 1);
    const int left = std::min(state.pellet_in.left - sim::kPelletNoticeTicks, whole);
    readouts.push_back({tr("NEXT PELLET"), percentage(100 * (whole - left) / whole), kInk, tr("PELLET")});
  } else if (state.pellet != 0) {
    readouts.push_back(
        {tr("PELLET IN"), seconds_in_words(seconds_in(state.pellet_in)), sim::pellet_cell(state) ? kGold : kInk});
  }
}

Readout lead_over(const Shadow& shadow, const sim::State& state) {
  const std::uint32_t score = sim::team_score(state);
  const bool is_ahead = score >= shadow.score;
  const std::string& rival = shadow.name;
  if (is_ahead)
    return {rival.empty() ? tr("AHEAD OF BEST") : tr("AHEAD OF {rival}", rival), amount(score - shadow.score), kGood,
            tr("AHEAD")};
  return {rival.empty() ? tr("BEHIND BEST") : tr("BEHIND {rival}", rival), amount(shadow.score - score), kBad,
          tr("BEHIND")};
}

std::string seconds_in_words(int seconds) { return tr("{seconds} s", seconds); }

void draw_medal(Canvas& canvas, Vec centre, float size, maze::Medal medal, float opacity) {
  draw_medal(canvas, centre, size, colour_of(medal).faded(opacity),
             static_cast<int>(maze::kMedals.size()) - static_cast<int>(medal));
}

std::string title_of(maze::Medal medal) {
  constexpr std::array kTitles{term_in("a medal", "Bronze"), term_in("a medal", "Silver"), term_in("a medal", "Gold")};
  return translated(kTitles[static_cast<std::size_t>(medal)]);
}

std::string cheer_for(maze::Medal medal) {
  constexpr std::array kCheers{term("Bronze medal!"), term("Silver medal!"), term("Gold medal!")};
  return translated(kCheers[static_cast<std::size_t>(medal)]);
}

Colour colour_of(maze::Medal medal) {
  constexpr std::array kMetals{Colour::hex(0xe0955c), Colour::hex(0xcdd6ea), kGold};
  return kMetals[static_cast<std::size_t>(medal)];
}

}  // namespace mazechase::view
