#include "common/sim/actors/movement.hpp"

#include <gtest/gtest.h>

#include "common/sim/actors/aim.hpp"
#include "common/sim/hash.hpp"
#include "tests/support/game.hpp"
#include "tests/support/matches.hpp"

namespace mazechase::test {
namespace {

TEST(Movement, AnEarlyPressTurnsAtTheJunction) {
  Game game("classic");
  game.press(Direction::up);
  game.run_until([&] { return game.player().body.heading == Direction::up; });
  EXPECT_EQ(game.player().body.at, (sim::Point{10 * 640, 23 * 640 - 80}));
  EXPECT_EQ(game.player().queued, Direction::none);
}

TEST(Movement, ALaterPressReplacesTheQueuedTurn) {
  Game game("classic");
  game.press(Direction::up);
  game.press(Direction::down);
  game.run(10);
  EXPECT_EQ(game.player().body.heading, Direction::down);
}

TEST(Movement, ARunnerStandsAtAWallAndKeepsItsHeading) {
  Game game("classic");
  game.run(100);
  EXPECT_EQ(game.player().body, (sim::Actor{sim::centre_of({7, 23}), Direction::left, 0}));
}

TEST(Movement, ARunnerReversesBetweenCentresWhereTheRulesAllow) {
  Game game("scatter");
  const sim::Point start = game.player().body.at;
  game.run(3);
  game.press(Direction::right);
  EXPECT_EQ(game.player().body.at.x, start.x - 160);
}

TEST(Movement, ARunnerNeverEntersThePen) {
  Game game("arcade");
  game.put_runner(0, {13, 11}, Direction::left);
  game.press(Direction::down);
  EXPECT_EQ(game.player().body.heading, Direction::left);
}

TEST(Movement, ContactIsUnderHalfACellAcrossTheSeamToo) {
  const Game game("classic");
  EXPECT_TRUE(sim::touching({640, 640}, {959, 321}, game.maze()));
  EXPECT_FALSE(sim::touching({640, 640}, {960, 640}, game.maze()));
  EXPECT_TRUE(sim::touching({100, 0}, {28 * 640 - 219, 0}, game.maze()));
  EXPECT_FALSE(sim::touching({100, 0}, {28 * 640 - 220, 0}, game.maze()));
}

TEST(Movement, NoAimWrapsInTheSeam) {
  Game game("classic");
  game.run(1);
  game.player().body = {{27 * 640 + 320, 14 * 640}, Direction::right};
  EXPECT_EQ(sim::target_of(game.state, game.maze(), game.setup.rules, 0), (Cell{28, 14}));
}

TEST(Movement, NoPairOfSpeedsLetsTwoActorsPassThroughEachOther) {
  for (int runner = 1; runner <= sim::kMaxSpeed; runner += runner < 290 ? 17 : 1) {
    for (int ghost = 1; ghost <= sim::kMaxSpeed; ghost += ghost < 290 ? 17 : 1) {
      for (const int lead : {0, 1, 159, 319, 320, 639}) {
        Game game("classic");
        game.setup.rules.levels[0].runner_speed = runner;
        game.setup.rules.levels[0].ghost_speed = game.setup.rules.levels[0].ghost_speed_tunnel = ghost;
        game.player().body = {{26 * 640 + lead, 14 * 640}, Direction::right};
        game.put_ghost(0, {1, 14}, Direction::left);
        game.run((3 * 640) / (runner + ghost) + 1);
        ASSERT_EQ(game.state.lives, 2) << runner << " against " << ghost << ", from " << lead;
      }
    }
  }
}

TEST(Match, ADeathResetsActorsAndClocksButKeepsDotsAndScore) {
  Game game("scatter");
  const sim::State fresh = game.state;
  game.run(40);
  game.press(Direction::down);
  game.collide(0);
  EXPECT_EQ(game.state.lives, 2);
  EXPECT_EQ(game.state.ghosts, fresh.ghosts);
  EXPECT_EQ(game.player().body, fresh.players[sim::Seat{}].body);
  EXPECT_EQ(game.player().queued, Direction::none);
  EXPECT_EQ(game.state.wave_left, fresh.wave_left);
  EXPECT_GT(game.player().score, 0);
  EXPECT_EQ(game.player().score, 10 * (fresh.food.count() - game.state.food.count()));
}

TEST(Match, OneThatIsOverStaysAsItIs) {
  Game game("classic");
  game.run_until([&] { return sim::is_over(game.state); });
  const sim::State end = game.state;
  game.press(Direction::right);
  EXPECT_EQ(end.phase, Phase::lost);
  EXPECT_EQ(game.state, end);
}

TEST(Match, TwoRunsOnTheSameInputsAgreeOnEveryTick) {
  for (const auto& [rules, mode] : rules_and_modes()) {
    Game first(rules, mode, 3);
    Game second(rules, mode, 3);
    bot::Dice dice(7);
    for (int tick = 0; tick < 2000; ++tick) {
      const sim::Inputs inputs = busy_inputs(dice, first.state.seated);
      first.run(1, inputs);
      second.run(1, inputs);
      ASSERT_EQ(first.state, second.state);
    }
  }
}

TEST(Match, EveryMatchEnds) {
  for (const auto& [rules, mode] : rules_and_modes()) {
    for (const int players : {1, 2, 8}) {
      Game game(rules, mode, players);
      EXPECT_NO_THROW(game.run_until([&] { return sim::is_over(game.state); }, 7 * 60 * 60)) << rules << ' ' << mode;
    }
  }
}

TEST(Match, ItEndsAfter24HoursOrWhenEveryoneHasLeft) {
  Game old("arcade");
  old.state.tick = sim::kLastTick - 1;
  old.run(1);
  EXPECT_EQ(old.state.phase, Phase::finished);
  Game deserted("arcade");
  deserted.run(1, {.leaves = sim::kAllSeats});
  EXPECT_EQ(deserted.state.phase, Phase::finished);
}

TEST(Hash, ItTellsApartWhatDiffersInOneField) {
  const std::vector<std::function<void(Game&)>> changes{
      [](Game&) {},
      [](Game& game) { ++game.state.tick; },
      [](Game& game) { ++game.player(0).score; },
      [](Game& game) { ++game.player(1).score; },
      [](Game& game) { std::swap(game.player(0).body, game.player(1).body); },
      [](Game& game) { ++game.ghost(3).body.at.x; },
      [](Game& game) { game.ghost(3).body.heading = Direction::down; },
      [](Game& game) { game.ghost(3).hold.start(1); },
      [](Game& game) { game.state.food.flip(4095); }};
  std::set<sim::Hash> hashes;
  for (const auto& change : changes) {
    Game game("arcade", "coop", 2);
    change(game);
    hashes.insert(sim::hash_of(game.state));
  }
  EXPECT_EQ(hashes.size(), changes.size());
  EXPECT_EQ(sim::hash_of({}), sim::Hash{}) << "fields at their default must leave the hash unchanged";
}

}  // namespace
}  // namespace mazechase::test
