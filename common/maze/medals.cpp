#include "common/maze/medals.hpp"

#include "common/base/ranges.hpp"
#include "common/maze/built_in.hpp"
#include "common/maze/daily_twists.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/names.hpp"
#include "common/sim/step.hpp"

namespace mazechase::maze {
namespace {

constexpr int kRoundTo = 500;

using Figures = std::array<int, kMedals.size()>;  // for easy, normal and hard bots

struct Row {
  std::string_view name;
  Figures figures;
};

// Mean scores of a lone bot on the party rules, from `mazechase-maze balance MAZE --mode rush --strength STRENGTH`.
constexpr std::array kMeasured{
    Row{"atrium", {23500, 45000, 58000}},  Row{"bazaar", {26000, 40500, 58000}},  Row{"burrow", {29000, 53000, 69500}},
    Row{"citadel", {24500, 38500, 50500}}, Row{"foundry", {15500, 30000, 50000}}, Row{"garden", {21500, 40500, 63500}},
    Row{"harbour", {17000, 26000, 48500}}, Row{"kiln", {23500, 43000, 63000}},    Row{"lantern", {15000, 27500, 49500}},
    Row{"meadow", {17000, 30500, 52000}},  Row{"orchard", {14500, 25500, 49000}}, Row{"plaza", {23000, 36000, 52500}},
    Row{"rampart", {20000, 38000, 53500}}, Row{"terrace", {17500, 35000, 52500}}, Row{"thimble", {19500, 32500, 61500}},
};

// The same on meadow under other rule sets, and for teams of each size, as percentages.
constexpr std::array kRuleSetPercent{Row{"arcade", {80, 80, 100}}, Row{"classic", {55, 65, 70}},
                                     Row{"scatter", {100, 140, 130}}};
constexpr std::array<int, sim::kMaxSeats> kTeamPercent{100, 250, 350, 430, 570, 610, 650, 670};

// Ghosts are where the points are, so scores follow the share of the food that is pellets. These lines are fitted to
// the table above and to generated mazes.
Figures estimate(const sim::Maze& maze) {
  constexpr int kMostThatHelp = 30;
  int pellets = 0;
  maze.food().for_each([&](int cell) { pellets += maze.is_pellet(maze.cell_at(cell)) ? 1 : 0; });
  const int per_thousand = std::min(1000 * pellets / maze.food().count(), kMostThatHelp);
  return {9000 + 450 * per_thousand, 14'000 + 950 * per_thousand, 36'000 + 880 * per_thousand};
}

Figures lone_scores(const sim::Maze& maze) {
  const auto* const row = ranges::find(kMeasured, maze.name(), &Row::name);
  const bool is_measured = row != kMeasured.end() && course_named(row->name).mazes.front()->rows() == maze.rows();
  return is_measured ? row->figures : estimate(maze);
}

}  // namespace

std::string_view name_of(Medal medal) { return sim::pick_name(medal, "bronze", "silver", "gold"); }

std::optional<Medal> Medals::earned_by(std::uint32_t score) const {
  std::optional<Medal> best;
  for (const Medal medal : kMedals) {
    if (score >= needed_for(medal)) best = medal;
  }
  return best;
}

std::optional<Medal> Medals::next_after(std::uint32_t score) const {
  for (const Medal medal : kMedals) {
    if (score < needed_for(medal)) return medal;
  }
  return std::nullopt;
}

std::uint32_t Medals::needed_for_star(int star) const {
  constexpr std::array<std::uint32_t, kStars> kSixthsOfBronze{1, 2, 4};
  return needed_for(Medal::bronze) / kRoundTo * kSixthsOfBronze.at(star - 1) / 6 * kRoundTo;
}

int Medals::stars_for(std::uint32_t score) const {
  int stars = 0;
  while (stars < kStars && score > 0 && score >= needed_for_star(stars + 1)) ++stars;
  return stars;
}

std::optional<Medals> medals_for(const sim::Setup& setup, int players) {
  return medals_for(setup, sim::opening(setup, sim::SeatSet::first(players)), players);
}

std::optional<Medals> medals_for(const sim::Setup& setup, const sim::State& state, int players) {
  if (!setup.mode->traits().has_medals) return std::nullopt;
  const Figures scores = lone_scores(*setup.maze_at(state.level));
  const auto* const rules = ranges::find(kRuleSetPercent, setup.rules.name, &Row::name);
  const int team_percent = kTeamPercent[std::max(players, 1) - 1];
  const DailyTwist* const twist = daily_twist_in(setup);
  const int twist_percent = twist != nullptr ? twist->score_percent : 100;
  Medals medals;
  for (std::size_t i = 0; i < scores.size(); ++i) {
    const int lone = rules == kRuleSetPercent.end() ? scores[i] : scores[i] * rules->figures[i] / 100;
    const std::int64_t in_usual_time = lone * team_percent / 100 * twist_percent / 100;
    medals.points[i] = in_usual_time * setup.rules.rush.ticks / sim::Rules().rush.ticks / kRoundTo * kRoundTo;
  }
  return medals;
}

}  // namespace mazechase::maze
