#include <gmock/gmock.h>

#include "common/sim/actors/ghosts.hpp"
#include "tests/support/game.hpp"

namespace mazechase::test {
namespace {

using testing::ElementsAre;

// Removes dots, from the top, until that many are left.
void thin_out(Game& game, int left) {
  game.maze().food().for_each([&](int cell) {
    if (game.state.food.count() > left && game.state.food.has(cell)) game.state.food.flip(cell);
  });
}

int scaled(const Game& game, int dots) { return sim::WorldView(game.state, game.setup).scaled(dots); }

TEST(Arcade, TheLevelTableTightensAndItsLastRowHolds) {
  const sim::Rules& rules = sim::rule_set_named("arcade").rules;
  EXPECT_THAT(sim::to_row(rules.level(1)),
              ElementsAre(80, 90, 75, 40, 50, 100, 20, 80, 10, 85, 360, 420, 1200, 420, 1200, 300, 1200, 300));
  EXPECT_THAT(sim::to_row(rules.level(5)),
              ElementsAre(100, 100, 95, 50, 60, 700, 40, 100, 20, 105, 120, 300, 1200, 300, 1200, 300, 62220, 1));
  EXPECT_EQ(rules.level(17).fright_ticks, 0);
  EXPECT_EQ(rules.level(21).runner_speed, 90);
  EXPECT_EQ(rules.level(500), rules.level(21));
}

TEST(Arcade, TheRunnerRestsOneTickForADotAndThreeForAPellet) {
  for (const auto& [cell, rest] : {std::pair(Cell{3, 29}, 1), std::pair(Cell{1, 26}, 3)}) {
    Game game("arcade");
    game.eat(cell);
    const sim::Point at = game.player().body.at;
    EXPECT_EQ(game.run_until([&] { return game.player().body.at != at; }), rest + 1);
  }
}

TEST(Arcade, GhostsAreSlowInTheTunnelAndRunnersAreNot) {
  Game game("arcade");
  game.put_ghost(0, {2, 14}, Direction::left);
  game.put_runner(0, {24, 14}, Direction::left);
  game.run(1);
  EXPECT_EQ(game.ghost(0).body.pace, 40);
  EXPECT_EQ(game.player().body.pace, 80);
}

TEST(Arcade, EveryPhaseChangeReverses) {
  Game game("arcade");
  game.player().shield.start(60'000);
  std::vector<std::uint32_t> reversals;
  while (game.state.tick.count < 2100) {
    const Direction before = game.ghost(1).body.heading;
    game.run(1);
    if (game.ghost(1).body.heading == sim::opposite(before)) reversals.push_back(game.state.tick.count);
  }
  EXPECT_THAT(reversals, ElementsAre(421, 1621, 2041));
}

TEST(Arcade, AnEatenGhostGoesHomeHarmlesslyAndComesOutAgain) {
  Game game("arcade");
  game.eat({1, 26});
  EXPECT_EQ(game.ghost(3).mode, GhostMode::frightened) << "a pellet reaches into the pen";
  game.collide(0);
  ASSERT_EQ(game.ghost(0).mode, GhostMode::eaten);
  game.run(1);
  EXPECT_EQ(game.ghost(0).body.pace, 160);
  game.eat({26, 26});
  EXPECT_EQ(game.ghost(0).mode, GhostMode::eaten) << "it ignores pellets";
  game.run_until([&] { return game.ghost(0).mode != GhostMode::eaten; });
  EXPECT_EQ(game.ghost(0).body.at, sim::centre_of({11, 14}));
  EXPECT_EQ(game.ghost(0).mode, GhostMode::scatter);
  EXPECT_TRUE(game.state.fright.running());
  EXPECT_LT(game.run_until([&] { return !sim::is_penned(game.ghost(0).body, game.maze()); }), 60);
  EXPECT_EQ(game.state.lives, 3);
}

TEST(Arcade, NoReversalTurnsAGhostThatIsStillInThePen) {
  Game game("arcade");
  game.run(3);
  game.eat({1, 26});
  EXPECT_EQ(game.ghost(0).body.heading, Direction::up);
}

TEST(Arcade, AFrightOfNoTicksOnlyReverses) {
  Game game("arcade", "coop", 1, "lantern");
  game.state.level = 17;
  game.put_ghost(0, {10, 4}, Direction::right);
  game.run(2);
  game.eat({1, 26});
  EXPECT_EQ(game.ghost(0).body.heading, Direction::left);
  EXPECT_EQ(game.ghost(0).mode, GhostMode::scatter);
}

TEST(Arcade, FruitAppearsTwiceFor570TicksAndPays) {
  for (const int dots : {70, 170}) {
    Game game("arcade");
    game.slow_ghosts();
    thin_out(game, game.maze().food().count() - scaled(game, dots) + 2);
    game.eat({1, 29});
    EXPECT_FALSE(game.state.fruit.running());
    game.eat({26, 29});
    EXPECT_EQ(game.state.fruit.left, 570);
    game.eat(game.maze().fruit_cell());
    EXPECT_EQ(game.player().score, 120);
    EXPECT_FALSE(game.state.fruit.running());
  }
}

TEST(Arcade, ThresholdsFireWhenTwoDotsGoInOneTick) {
  Game game("arcade", "coop", 2);
  thin_out(game, game.maze().food().count() - scaled(game, 70) + 1);
  game.player(0).score = 9'995;
  game.put_runner(1, {25, 29}, Direction::left);
  game.eat({2, 29});
  EXPECT_EQ(game.state.food.count(), game.maze().food().count() - scaled(game, 70) - 1);
  EXPECT_TRUE(game.state.fruit.running());
  EXPECT_EQ(game.state.lives, 5);
}

TEST(Arcade, TheChaserRagesThroughScatterWhenFewDotsAreLeft) {
  Game game("arcade");
  const auto chaser_with = [&](int dots) {
    thin_out(game, dots);
    game.run(1);
    return std::pair(int{game.ghost(0).body.pace}, game.ghost(0).mode);
  };
  EXPECT_EQ(chaser_with(scaled(game, 20) + 1), std::pair(75, GhostMode::scatter));
  EXPECT_EQ(chaser_with(scaled(game, 20)), std::pair(80, GhostMode::chase));
  EXPECT_EQ(chaser_with(scaled(game, 10)), std::pair(85, GhostMode::chase));
}

TEST(Arcade, ThereIsOneExtraLifeAt10000) {
  Game game("arcade");
  game.player().score = 9'980;
  game.eat({2, 29});
  EXPECT_EQ(game.state.lives, 3);
  game.eat({3, 29});
  EXPECT_EQ(game.state.lives, 4);
  game.player().score = 30'000;
  game.eat({4, 29});
  EXPECT_EQ(game.state.lives, 4);
}

TEST(Arcade, AClearedMazeLeadsToTheNextOne) {
  Game game("arcade");
  game.leave_only({{2, 29}});
  game.eat({2, 29});
  EXPECT_EQ(game.player().score, 1010);
  EXPECT_EQ(game.state.level, 2);
  EXPECT_EQ(game.maze().name(), "orchard");
  EXPECT_EQ(game.state.food, game.maze().food());
  EXPECT_EQ(game.state.interlude, sim::Interlude::level);
}

}  // namespace
}  // namespace mazechase::test
