// The cup by itself, told of frames and results.
#include <gmock/gmock.h>

#include "common/sim/mode.hpp"
#include "common/sim/rules/catalog.hpp"
#include "server/core/cup/cup.hpp"

namespace mazechase::test {
namespace {

using server::Cup;
using CupPhase = Cup::Phase;
using wire::PlayerId;

std::vector<server::Entrant> entrants(int count) {
  std::vector<server::Entrant> all;
  for (int id = 1; id <= count; ++id) all.push_back({PlayerId(id), std::to_string(id)});
  return all;
}

// Best first.
wire::Result finishing_order(const std::vector<int>& ids) {
  wire::Result result{.winner = PlayerId(ids.front())};
  for (const int id : ids)
    result.players.push_back({.id = PlayerId(id), .place = 1 + static_cast<int>(result.players.size())});
  return result;
}

std::vector<int> points_in(const server::CupTable& table) {
  std::vector<int> points;
  points.reserve(table.records.size());
  for (const server::CupRecord& record : table.records) points.push_back(record.points);
  return points;
}

server::CupTable table_of_entrants(int count) {
  server::CupTable table;
  table.meet(entrants(count));
  return table;
}

TEST(CupTable, EveryPlaceEarnsPointsAndTheLastGameCountsDouble) {
  server::CupTable table = table_of_entrants(5);
  table.add(finishing_order({1, 2, 3, 4, 5}), {}, {}, 1);
  EXPECT_THAT(points_in(table), testing::ElementsAre(10, 8, 6, 4, 2));
  table.add(finishing_order({5, 4, 3, 2, 1}), {}, {}, 2);
  EXPECT_THAT(points_in(table), testing::ElementsAre(14, 16, 18, 20, 22));
  EXPECT_EQ(table.standings().front().place_before, 5);
}

TEST(CupTable, ATieGoesToMoreWinsAndThenToTheLastGame) {
  server::CupTable table = table_of_entrants(3);
  table.add(finishing_order({1, 2, 3}), {}, {}, 1);
  table.add(finishing_order({3, 2, 1}), {}, {}, 1);
  ASSERT_THAT(points_in(table), testing::Each(12));
  std::string order;
  for (const auto& standing : table.standings()) order += standing.name + ':' + std::to_string(standing.place) + ' ';
  EXPECT_EQ(order, "3:1 1:2 2:3 ");
}

TEST(CupTable, TheLastGameOfACupCountsDouble) {
  Cup cup(3, 1);
  cup.meet(entrants(2));
  do {
    cup.deal({.players = 2});
    cup.begin_game();
    for (int frame = 0; frame < 50 * sim::kTicksPerSecond; ++frame) cup.tick();
    cup.end_game(finishing_order({1, 2}), {}, {});
    EXPECT_EQ(cup.report().standings.at(0).gained, cup.phase() == CupPhase::over ? 20 : 10);
  } while (cup.phase() != CupPhase::over);
  EXPECT_GT(cup.report().game, 1);
}

TEST(CupTable, AStandInEarnsNothingAndWaitingCostsNoPlace) {
  server::CupTable table = table_of_entrants(4);
  table.add(finishing_order({1, 2, 3}), {PlayerId{1}}, {PlayerId{4}}, 1);
  EXPECT_THAT(points_in(table), testing::ElementsAre(0, 6, 2, 6));
}

TEST(CupTable, ALatecomerWhoWinsTheRestIsChampion) {
  server::CupTable table = table_of_entrants(3);
  for (int game = 0; game < 6; ++game)
    table.add(finishing_order({game % 3 + 1, (game + 1) % 3 + 1, (game + 2) % 3 + 1}), {}, {}, 1);
  table.meet(entrants(4));
  EXPECT_EQ(table.standings().back().id, PlayerId{4});
  for (const int weight : {1, 2}) table.add(finishing_order({4, 1, 2, 3}), {}, {}, weight);
  EXPECT_EQ(table.standings().front().id, PlayerId{4});
}

struct PlayedCup {
  std::vector<wire::RoomSettings> games;
  int seconds = 0;
};

// A knockout takes any share of its clock, and the others all of theirs.
PlayedCup play_cup(int minutes, int players, std::uint32_t seed) {
  Cup cup(minutes, seed);
  cup.meet(entrants(players));
  bot::Dice dice(seed);
  PlayedCup played;
  int frames = 0;
  const auto pass = [&](int count) {
    for (frames += count; count > 0; --count) cup.tick();
  };
  while (cup.phase() != CupPhase::over) {
    if (!cup.is_due()) {
      pass(1);
    } else if (cup.phase() == CupPhase::standings) {
      played.games.push_back(cup.deal({.players = players}));
    } else {
      cup.begin_game();
      const wire::RoomSettings& game = played.games.back();
      const bool has_rounds = game.mode == "versus" || game.mode == "knockout";
      const int clock = game.house.value().values.at(game.mode + (has_rounds ? "_round_ticks" : "_ticks"));
      pass(3 * sim::kTicksPerSecond + (game.mode == "knockout" ? clock * dice.between(10, 100) / 100 : clock));
      cup.end_game(finishing_order({1, 2}), {}, {});
    }
  }
  played.seconds = frames / sim::kTicksPerSecond;
  return played;
}

TEST(CupDealing, ItEndsOnTimeRepeatsNothingAndSuitsTheHeadCount) {
  int team_games = 0;
  int twists = 0;
  for (const int minutes : {15, 30, 45}) {
    for (int players = 2; players <= sim::kMaxSeats; ++players) {
      const PlayedCup cup = play_cup(minutes, players, minutes + players);
      EXPECT_NEAR(cup.seconds, 60 * minutes, 5);
      std::set<std::string> modes;
      for (std::size_t index = 0; index < cup.games.size(); ++index) {
        const wire::RoomSettings& game = cup.games[index];
        modes.insert(game.mode);
        if (index > 0) EXPECT_NE(game.mode, cup.games[index - 1].mode);
        for (const std::string& twist : game.house.value().twists) {
          ++twists;
          EXPECT_TRUE(sim::suits(sim::twist_named(twist), sim::mode_named(game.mode)));
        }
        if (game.teams == 0) continue;
        ++team_games;
        EXPECT_EQ(players % game.teams.value(), 0);
      }
      EXPECT_EQ(modes.size(), 4);
      EXPECT_EQ(cup.games.back().teams, 0);
    }
  }
  EXPECT_GT(team_games, 15);
  EXPECT_GT(twists, 100);
}

TEST(CupDealing, TheVoteDecidesUnlessItAsksForTheSameAgain) {
  Cup cup(30, 1);
  EXPECT_EQ(cup.deal({4, {"rush", "hunt", "hunt"}}).mode, "hunt");
  cup.skip();
  EXPECT_EQ(cup.deal({4, {"rush", "hunt", "hunt"}}).mode, "rush");
}

}  // namespace
}  // namespace mazechase::test
