// The party rules: rounds to win, scarce pellets, and ghosts that nobody can sit out.
#include <gmock/gmock.h>

#include <set>

#include "common/maze/built_in.hpp"
#include "common/replay/text_log.hpp"
#include "common/sim/actors/movement.hpp"
#include "common/sim/board.hpp"
#include "common/sim/pellet_clock.hpp"
#include "tests/support/game.hpp"

namespace mazechase::test {
namespace {

using sim::seat_at;
using testing::ElementsAre;

void win_round(Game& game, int seat) {
  game.run_until([&] { return game.state.phase == Phase::playing; });
  game.player(seat).score += 1000;
  game.state.time_left.start(1);
  game.run(1);
}

// Nobody moves or is caught until the pellet is there.
Cell ripen_pellet(Game& game) {
  game.state.pellet_in.start(1);
  game.run(1);
  return game.maze().cell_at(sim::pellet_cell(game.state).value());
}

TEST(PartyVersus, TheFirstWithThreeRoundsWinsWhateverThePoints) {
  Game game("party", "versus", 2);
  game.player(1).score = 50'000;
  win_round(game, 1);
  EXPECT_EQ(game.state.round_winner, seat_at(1));
  for (int round = 0; round < 3; ++round) {
    EXPECT_EQ(game.state.phase, Phase::interlude);
    win_round(game, 0);
  }
  EXPECT_EQ(game.state.phase, Phase::finished);
  EXPECT_EQ(game.setup.mode->standings(game.state).leader, seat_at(0));
  EXPECT_EQ(game.setup.mode->best_scores(game.setup.rules), sim::BestScores::none);
  EXPECT_EQ(Game("party", "versus", 5).state.wins_needed, 2);
}

TEST(PartyVersus, ATiedRoundGoesToNobodyAndTheMatchStillEnds) {
  Game game("party", "versus", 2);
  game.setup.rules.versus.round_ticks = game.state.time_left.left = 1;
  game.run_until([&] { return sim::is_over(game.state); });
  EXPECT_EQ(game.state.round, game.setup.rules.most_rounds);
  EXPECT_FALSE(game.setup.mode->standings(game.state).leader);
}

TEST(PartyVersus, EachRoundIsOnAnotherMazeThatSuitsTheHeadCount) {
  const auto mazes = [](int players, std::string_view course = {}) {
    Game game("party", "versus", players, course);
    game.state.wins_needed = 9;
    std::vector<std::string> names;
    for (int round = 0; round < 4; ++round, win_round(game, 0)) names.push_back(game.maze().name());
    return names;
  };
  EXPECT_THAT(mazes(2), ElementsAre("thimble", "burrow", "kiln", "thimble"));
  EXPECT_THAT(mazes(5), ElementsAre("meadow", "terrace", "bazaar", "atrium"));
  EXPECT_THAT(mazes(8), ElementsAre("bazaar", "atrium", "rampart", "bazaar"));
  EXPECT_THAT(mazes(8, "tour"), ElementsAre("lantern", "orchard", "harbour", "foundry")) << "none suits";
}

TEST(PartyVersus, OnePelletAtATimeIsNamedAheadAndComesOnTheClock) {
  Game game("party", "versus", 2);
  game.slow_ghosts();
  game.eat(game.maze().pellet_spots().front());
  EXPECT_FALSE(game.player().power.running()) << "the maze's own pellets are dots";
  game.run_until([&] { return sim::pellet_cell(game.state).has_value(); });
  EXPECT_EQ(game.state.pellet_in.left, sim::kPelletNoticeTicks);
  const Cell spot = game.maze().cell_at(sim::pellet_cell(game.state).value());
  game.eat(spot);
  EXPECT_FALSE(game.player().power.running()) << "too early";

  game.put_runner(0, game.maze().pads()[0], Direction::left);
  game.run_until([&] { return sim::is_pellet_ripe(game.state); });
  game.eat(spot);
  EXPECT_TRUE(game.player().power.running());
  EXPECT_FALSE(sim::pellet_cell(game.state));
  EXPECT_EQ(game.state.pellet_in.left, game.setup.rules.pellet_clock_ticks);
}

TEST(PartyVersus, AGhostIsEdibleForTheHolderAndDeadlyForTheOthers) {
  Game game("party", "versus", 2);
  game.run(200);
  game.eat(ripen_pellet(game));
  game.collide(0, 1);
  EXPECT_EQ(game.player(1).role, Role::fallen);
  game.collide(1, 0);
  EXPECT_EQ(game.player(0).role, Role::running);
  EXPECT_EQ(game.ghost(1).mode, GhostMode::eaten);
}

TEST(PartyRules, RunnersWhoComeBackTogetherGetAPadEach) {
  Game game("party", "versus", 8);
  for (const sim::Seat seat : game.state.seated) sim::knock_down(sim::World(game.state, game.setup), seat);
  game.run(game.setup.rules.comeback_ticks);
  std::set<int> cells;
  for (int seat = 0; seat < 8; ++seat) cells.insert(game.maze().index(game.cell(game.player(seat).body)));
  EXPECT_EQ(sim::seats_with(game.state, Role::running).size(), 8);
  EXPECT_EQ(cells.size(), 8);
}

TEST(PartyRules, NoPelletEverLiesBesideAPad) {
  for (const std::string& name : maze::course_names()) {
    const sim::Maze& maze = *maze::course_named(name).mazes.front();
    for (const Cell spot : maze.pellet_spots()) {
      for (const Cell pad : maze.pads()) EXPECT_GE(maze.distance(pad, spot), 5) << name;
    }
  }
  for (const auto& maze : maze::course_named("circuit").mazes)
    EXPECT_EQ(maze->pellet_spots().size(), std::ranges::count(maze->text(), 'o')) << maze->name();
}

// A runner can stand only where it faces a wall. Each such place is tried, with a rival who cannot be caught.
TEST(PartyRules, StandingStillIsNowhereSafeForAWholeRound) {
  for (const char* mode : {"versus", "knockout", "hunt", "rush"}) {
    for (const auto& maze : maze::course_named("circuit").mazes) {
      const Game fresh("party", mode, 2, maze->name());
      for (int index = 0; index < maze->width() * maze->height(); ++index) {
        const Cell cell = maze->cell_at(index);
        const auto* wall = std::ranges::find_if(sim::kDirections, [&](Direction way) {
          return !maze->exits(cell).has(way) && maze->exits(cell).has(sim::opposite(way));
        });
        if (maze->is_pen(cell) || wall == sim::kDirections.end()) continue;
        Game game = fresh;
        game.put_runner(0, cell, *wall);
        if (game.player(1).role == Role::running) game.player(1).shield.start(0xffff);
        game.run_until([&] { return game.player().falls > 0 || game.state.tick.count == 2399; });
        ASSERT_EQ(game.player().falls, 1) << mode << ' ' << maze->name() << ' ' << cell.x << ',' << cell.y;
      }
    }
  }
}

TEST(PartyRules, OnlyTheNewModesDefaultToThemInALog) {
  const auto rules_of = [](const std::string& log) {
    const auto load = [](std::string_view name, const sim::Rules&) { return maze::course_named(name); };
    return replay::read_text_log(log, "log", load).setup.rules.name;
  };
  EXPECT_EQ(rules_of("mode knockout"), "party");
  EXPECT_EQ(rules_of("mode rush"), "party");
  EXPECT_EQ(rules_of("mode rush\nrules classic"), "classic");
  EXPECT_EQ(rules_of("mode versus"), "arcade");
}

TEST(PartyRules, ALogNamesEveryValue) {
  const auto log_of = [](const char* rules) { return replay::write_text_log({maze::built_in_setup(rules, "hunt")}); };
  EXPECT_THAT(log_of("party"), testing::HasSubstr("rule darkness 1"));
  EXPECT_THAT(log_of("arcade"), testing::HasSubstr("rule darkness 0"));
}

TEST(Knockout, WhoeverIsOutSteersAGhostUntilTheLastRunnerWinsTheRound) {
  Game game("party", "knockout", 3);
  game.run(200);
  game.collide(0, 2);
  EXPECT_EQ(game.player(2).role, Role::hunting);
  EXPECT_EQ(game.ghost(0).driver, seat_at(2));
  EXPECT_EQ(game.state.round, 1);
  game.collide(0, 0);
  EXPECT_EQ(game.state.round_winner, seat_at(1));
  EXPECT_EQ(game.state.round, 2);
  EXPECT_EQ(sim::seats_with(game.state, Role::running).size(), 3);
  EXPECT_FALSE(game.ghost(0).driver);
}

TEST(Knockout, AHolderIsFasterAndEatsRivals) {
  Game game("party", "knockout", 3);
  game.eat(ripen_pellet(game));
  game.player(1).body = game.player(0).body;
  game.run(1);
  EXPECT_GT(game.player(0).body.pace, game.player(2).body.pace);
  EXPECT_EQ(game.player(1).role, Role::hunting);
}

TEST(Knockout, FoodBringsThePelletNearerAndBreaksATie) {
  Game game("party", "knockout", 2);
  const int before = game.state.pellet_in.left;
  game.eat({3, 1}, 1);
  EXPECT_EQ(game.state.pellet_in.left, before - 1 - game.setup.rules.knockout.dot_hurry_ticks);
  game.ghost(0).body = game.player(0).body;
  game.ghost(1).body = game.player(1).body;
  game.run(1);
  EXPECT_EQ(game.player(0).falls + game.player(1).falls, 2);
  EXPECT_EQ(game.state.round_winner, seat_at(1));
}

TEST(Knockout, WhoeverWasOutEarlierCannotWinATieOnPoints) {
  Game game("party", "knockout", 3);
  game.run(200);
  game.collide(0, 2);
  game.player(2).score += 9000;
  game.player(1).score += 1000;
  game.ghost(1).body = game.player(0).body;
  game.ghost(2).body = game.player(1).body;
  game.run(1);
  EXPECT_EQ(game.player(0).falls + game.player(1).falls, 2);
  EXPECT_EQ(game.state.round_winner, seat_at(1));
}

TEST(Knockout, TheGhostsQuickenUntilTheyOutrunEveryoneAndTheClockEndsTheRound) {
  Game game("party", "knockout", 2);
  game.player(0).shield.start(0xffff);
  game.player(1).shield.start(0xffff);
  const auto fastest = [&] { return std::max(game.ghost(0).body.pace, game.ghost(1).body.pace); };
  game.run(300);
  EXPECT_LT(fastest(), 60);
  game.run(game.setup.rules.knockout.round_ticks - 301);
  EXPECT_GT(fastest(), game.setup.rules.levels[0].runner_speed);
  game.run(1);
  EXPECT_EQ(game.state.round, 2);
  EXPECT_EQ(game.state.gear, 0);
}

TEST(Knockout, ALatecomerHauntsUntilTheNextRoundAndLeavingEndsARound) {
  Game game("party", "knockout", 2);
  game.slow_ghosts();
  game.run(400);
  game.run(1, {.joins = sim::SeatSet::only(seat_at(2))});
  EXPECT_EQ(game.player(2).role, Role::hunting);
  game.run(1, {.leaves = sim::SeatSet::only(seat_at(0))});
  EXPECT_EQ(game.state.round_winner, seat_at(1));
  EXPECT_EQ(game.player(2).role, Role::running);
}

}  // namespace
}  // namespace mazechase::test
