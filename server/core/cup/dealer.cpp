#include "server/core/cup/dealer.hpp"

#include <functional>
#include "common/maze/built_in.hpp"
#include "common/sim/mode.hpp"

namespace mazechase::server {
namespace {

struct ShortGame {
  std::string_view mode;
  int seconds;  // at the most
  const char* clock;
  bool may_be_last;  // it takes all of its time, and players meet in it
  sim::RuleChanges values;
};

const std::array<ShortGame, 4>& short_games() {
  static const std::array<ShortGame, 4> kGames{
      ShortGame{"versus", 60, "versus_round_ticks", true, {{"versus_wins", 1}, {"most_rounds", 1}}},
      ShortGame{"knockout", 90, "knockout_round_ticks", false, {{"knockout_wins", 1}, {"most_rounds", 1}}},
      ShortGame{"hunt", 120, "hunt_ticks", true, {{"run_ticks", 20 * sim::kTicksPerSecond}, {"survival_points", 300}}},
      ShortGame{"rush", 60, "rush_ticks", false, {{"rush_gear_ticks", 5 * sim::kTicksPerSecond}}}};
  return kGames;
}

constexpr int kShortestLastGame = 45;

// The most wanted, and else the one that has come least often. Never the same twice in a row.
const ShortGame* choose_game(const Party& party, const std::vector<Dealt>& earlier, bot::Dice& dice,
                             const std::function<bool(const ShortGame&)>& fits) {
  std::vector<const ShortGame*> games;
  for (const ShortGame& game : short_games()) {
    if (fits(game) && (earlier.empty() || game.mode != earlier.back().mode)) games.push_back(&game);
  }
  if (games.empty()) return nullptr;
  // The plainest game comes first.
  if (!earlier.empty()) dice.shuffle(games);
  return *ranges::max_element(games, std::less<>(), [&](const ShortGame* game) {
    return std::pair(ranges::count(party.votes, game->mode), -ranges::count(earlier, game->mode, &Dealt::mode));
  });
}

// Only teams of one size, with two players or more.
int choose_teams(const sim::Mode& mode, int players, const Dealt& last, bot::Dice& dice) {
  std::vector<int> counts;
  for (int teams = 2; teams <= sim::kMaxTeams; ++teams) {
    if (players % teams == 0 && players >= 2 * teams) counts.push_back(teams);
  }
  return mode.traits().has_teams && last.teams == 0 && !counts.empty() && dice.percent(50) ? dice.pick(counts) : 0;
}

std::string choose_twist(const sim::Mode& mode, const Party& party, const Dealt& last, bot::Dice& dice) {
  std::vector<std::string_view> names;
  for (const sim::Twist& twist : sim::twists()) {
    const bool is_tame = twist.name == "slow" || twist.name == "no-items";
    const bool spoils_slow = party.is_slow && sim::clash(twist, sim::twist_named("slow"));
    if (sim::suits(twist, mode) && twist.name != last.twist && !is_tame && !spoils_slow) names.push_back(twist.name);
  }
  return !names.empty() && dice.percent(55) ? std::string(dice.pick(names)) : "";
}

}  // namespace

CupGame deal_game(const Party& party, const std::vector<Dealt>& earlier, int seconds, int between, bot::Dice& dice) {
  const ShortGame* game = choose_game(party, earlier, dice, [&](const ShortGame& each) {
    return each.seconds + between + kShortestLastGame <= seconds;
  });
  const bool is_last = game == nullptr;
  if (is_last) game = choose_game(party, earlier, dice, [](const ShortGame& each) { return each.may_be_last; });

  const sim::Mode& mode = sim::mode_named(game->mode);
  Dealt dealt{std::string(game->mode)};
  if (!earlier.empty()) {
    // The cup is decided by each for themselves.
    dealt.teams = is_last ? 0 : choose_teams(mode, party.players, earlier.back(), dice);
    dealt.twist = choose_twist(mode, party, earlier.back(), dice);
  }
  sim::HouseRules house{.values = game->values};
  house.values[game->clock] =
      (is_last ? std::max(seconds, kShortestLastGame / 2) : game->seconds) * sim::kTicksPerSecond;
  if (!dealt.twist.empty()) house.twists.insert(dealt.twist);
  if (party.is_slow) house.twists.insert("slow");
  return {{.rules = "brawl",
           .mode = dealt.mode,
           .maze = std::string(maze::kDefaultMaze),
           .length = sim::Length::usual,
           .teams = dealt.teams,
           .house = std::move(house)},
          dealt,
          is_last};
}

}  // namespace mazechase::server
