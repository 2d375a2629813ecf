#include <gmock/gmock.h>

#include "common/sim/actors/aim.hpp"
#include "common/sim/actors/ghosts.hpp"
#include "tests/support/game.hpp"

namespace mazechase::test {
namespace {

void expect_staggered_release(Game& game) {
  const auto start = game.state.ghosts;
  for (int tick = 1; tick <= 180; ++tick) {
    game.run(1);
    for (int ghost = 0; ghost < 4; ++ghost) {
      const bool still = game.ghost(ghost).body.at == start[ghost].body.at;
      if (tick <= std::max(60 * ghost, 1)) EXPECT_EQ(still, tick < 60 * ghost) << "ghost " << ghost << " at " << tick;
    }
  }
}

TEST(Classic, GhostsAreStillUntilTheirReleaseAndAgainAfterADeath) {
  Game game("classic");
  expect_staggered_release(game);
  game.collide(0);
  ASSERT_EQ(game.state.lives, 2);
  expect_staggered_release(game);
}

TEST(Classic, EachGhostIsPastTheDoorWithin52Moves) {
  Game game("classic");
  std::array<std::uint32_t, 4> out{};
  while (game.state.tick.count < 230) {
    game.run(1);
    for (int ghost = 0; ghost < 4; ++ghost) {
      if (out[ghost] == 0 && game.ghost(ghost).body.at.y < 12 * sim::kCellUnits) out[ghost] = game.state.tick.count;
    }
  }
  EXPECT_THAT(out, testing::ElementsAre(51, 100, 150, 220));
}

TEST(Classic, NoGhostReturnsToThePenButByAReset) {
  Game game("classic");
  std::array<bool, 4> left{};
  int departures = 0;
  while (!sim::is_over(game.state)) {
    const int lives = game.state.lives;
    game.run(1);
    if (game.state.lives != lives) left = {};
    for (int ghost = 0; ghost < 4; ++ghost) {
      const bool penned = sim::is_penned(game.ghost(ghost).body, game.maze());
      ASSERT_FALSE(left[ghost] && penned) << "ghost " << ghost << " at " << game.state.tick.count;
      if (!penned && !std::exchange(left[ghost], true)) ++departures;
    }
  }
  EXPECT_GE(departures, 12);
}

TEST(Classic, EachGhostFollowsItsOwnTarget) {
  // From the junction at (6, 14), heading right out of the tunnel, the ways are up, down and right.
  const auto way_taken = [](int ghost, Cell runner, Direction heading) {
    Game game("classic");
    game.state.release = {};
    game.put_runner(0, runner, heading);
    game.put_ghost(0, {21, 29}, Direction::left);
    game.put_ghost(ghost, {6, 14}, Direction::right);
    game.run(1);
    return std::pair(sim::target_of(game.state, game.maze(), game.setup.rules, ghost), game.ghost(ghost).body.heading);
  };
  EXPECT_EQ(way_taken(0, {6, 16}, Direction::up), std::pair(Cell{6, 16}, Direction::down));
  EXPECT_EQ(way_taken(1, {6, 16}, Direction::up), std::pair(Cell{6, 12}, Direction::up));
  EXPECT_EQ(way_taken(2, {6, 16}, Direction::up), std::pair(Cell{-9, -1}, Direction::up));
  EXPECT_EQ(way_taken(3, {6, 11}, Direction::up).first, (Cell{0, 30}));
  EXPECT_EQ(way_taken(3, {4, 5}, Direction::up), std::pair(Cell{4, 5}, Direction::up));
}

TEST(Classic, TheDrifterGivesUpAtExactlyEightCells) {
  const Game game("classic");
  const auto target = [&](Cell self) {
    return sim::chase_target(sim::GhostKind::drifter, {{10, 10}, Direction::up, {}, self}, game.maze(),
                             game.setup.rules);
  };
  EXPECT_EQ(target({14, 14}), (Cell{0, 30}));
  EXPECT_EQ(target({15, 14}), (Cell{10, 10}));
}

TEST(Classic, TheTunnelWrapsAllFourGhostsBothWays) {
  for (int ghost = 0; ghost < 4; ++ghost) {
    for (const auto& [from, heading, to] : {std::tuple(0, Direction::left, 27), std::tuple(27, Direction::right, 0)}) {
      Game game("classic");
      game.state.release = {};
      game.put_ghost(ghost, {from, 14}, heading);
      game.run(10);
      EXPECT_EQ(game.ghost(ghost).body.at, sim::centre_of({to, 14}));
    }
  }
}

TEST(Classic, WithoutThePenRuleNoGhostGetsOut) {
  Game game("classic");
  game.setup.rules.pen_exit = sim::kPenNoRule;
  for (int tick = 0; tick < 3000; ++tick) {
    game.run(1);
    for (int ghost = 0; ghost < 4; ++ghost) ASSERT_TRUE(game.maze().is_pen(game.cell(game.ghost(ghost).body)));
  }
}

TEST(Classic, APelletCountsAsADot) {
  Game game("classic");
  game.eat({1, 3});
  EXPECT_EQ(game.player().score, 10);
  EXPECT_FALSE(game.state.fright.running());
}

TEST(Classic, ARunnerReversesOnlyOnACentre) {
  Game game("classic");
  game.run(2);
  game.press(Direction::right);
  EXPECT_EQ(game.run_until([&] { return game.player().body.heading == Direction::right; }), 6);
}

TEST(Classic, ClearingTheMazeWins) {
  Game game("classic");
  game.leave_only({{7, 23}});
  game.eat({7, 23});
  EXPECT_EQ(game.state.phase, Phase::won);
  EXPECT_EQ(game.player().score, 10);
}

TEST(Classic, LastDotAndContactOnOneTickWinsOnlyIfALifeRemains) {
  for (const auto& [lives, phase] : {std::pair(2, Phase::won), std::pair(1, Phase::lost)}) {
    Game game("classic");
    game.state.lives = static_cast<std::uint8_t>(lives);
    game.leave_only({{9, 23}});
    game.put_ghost(0, {9, 23}, Direction::up);
    game.eat({9, 23});
    EXPECT_EQ(game.state.phase, phase);
    EXPECT_EQ(game.state.lives, lives - 1);
    EXPECT_EQ(game.cell(game.player().body), (Cell{phase == Phase::won ? 13 : 9, 23}));
  }
}

}  // namespace
}  // namespace mazechase::test
