#include <gmock/gmock.h>

#include <cmath>

#include "common/bot/table.hpp"
#include "common/maze/built_in.hpp"
#include "common/sim/actors/aim.hpp"
#include "common/sim/actors/ghosts.hpp"
#include "tests/support/game.hpp"

namespace mazechase::test {
namespace {

TEST(Scatter, TheFlankersWorkedCase) {
  const Game game("scatter");
  const auto aim = [&](Cell chaser, Cell self) {
    return sim::chase_target(sim::GhostKind::flanker, {{5, 8}, Direction::right, chaser, self}, game.maze(),
                             game.setup.rules);
  };
  EXPECT_EQ(aim({3, 2}, {1, 1}), (Cell{11, 14}));
  EXPECT_EQ(aim({3, 2}, {9, 9}), (Cell{11, 14}));
  EXPECT_EQ(aim({4, 2}, {1, 1}), (Cell{10, 14}));
}

TEST(Scatter, ARuleValueChoosesEachGhostsKindButNotItsStart) {
  const Game usual("scatter");
  sim::Setup setup = usual.setup;
  sim::set_rule(setup.rules, "ghost1_kind", 3);
  const Game game(setup, 1);
  EXPECT_EQ(game.state.ghosts[0].body, usual.state.ghosts[0].body);
  EXPECT_EQ(sim::target_of(game.state, game.maze(), setup.rules, 0), (Cell{0, 16}));
  EXPECT_EQ(sim::target_of(usual.state, usual.maze(), usual.setup.rules, 0), (Cell{22, 0}));
  EXPECT_ANY_THROW(sim::set_rule(setup.rules, "ghost6_kind", sim::kGhostKinds));
}

TEST(Scatter, EveryChoiceIsTheClosestAndTiesGoUpLeftDownRight) {
  const Game game("scatter");
  const sim::Maze& maze = game.maze();
  int cases = 0;
  for (int index = 0; index < maze.width() * maze.height(); ++index) {
    const Cell cell = maze.cell_at(index);
    for (const Direction heading : sim::kDirections) {
      if (maze.mark(cell) == '#' || maze.mark(maze.beside(cell, sim::opposite(heading))) == '#') continue;
      for (const Cell target : {Cell{0, 0}, Cell{22, 16}, Cell{11, 8}, Cell{-4, 9}, Cell{30, -3}}) {
        std::multimap<double, Direction> ways;
        for (const Direction way : {Direction::up, Direction::left, Direction::down, Direction::right}) {
          const Cell apart = cell + sim::offset(way) - target;
          if (way != sim::opposite(heading) && maze.mark(maze.beside(cell, way)) != '#')
            ways.emplace(std::sqrt(apart.x * apart.x + apart.y * apart.y), way);
        }
        ASSERT_EQ(sim::exit_towards(maze, game.setup.rules, cell, heading, target), ways.begin()->second);
        ++cases;
      }
    }
  }
  EXPECT_GT(cases, 500);
}

TEST(Scatter, In4000TicksGhostsReverseOnlyIntoChaseAndStayOnTheGrid) {
  Game game("scatter");
  std::vector<std::uint32_t> reversals;
  while (game.state.tick.count < 4000) {
    game.player().shield.start(2);
    const Direction before = game.ghost(1).body.heading;
    game.run(1);
    ASSERT_TRUE(sim::is_sound(game.state, game.setup));
    if (game.ghost(1).body.heading == sim::opposite(before)) reversals.push_back(game.state.tick.count);
  }
  EXPECT_THAT(reversals, testing::ElementsAre(421, 2041, 3541));
}

TEST(Scatter, TheScheduleIs7_20_7_20_5_20_5ThenChase) {
  Game game("scatter");
  game.player().shield.start(60'000);
  std::vector<std::uint32_t> changes;
  for (GhostMode mode = GhostMode::scatter; game.state.tick.count < 9000; game.run(1)) {
    if (std::exchange(mode, game.ghost(0).mode) != game.ghost(0).mode) changes.push_back(game.state.tick.count - 1);
  }
  EXPECT_THAT(changes, testing::ElementsAre(420, 1620, 2040, 3240, 3540, 4740, 5040));
  EXPECT_EQ(game.ghost(0).mode, GhostMode::chase);
}

TEST(Scatter, ADeadEndTurnsAGhostRound) {
  Game game("scatter", "coop", 1,
            "#########\n"
            "#P.AFD.C#\n"
            "#########\n");
  game.put_ghost(0, {7, 1}, Direction::right);
  game.run(1);
  EXPECT_EQ(game.ghost(0).body, (sim::Actor{{7 * 640 - 75, 640}, Direction::left, 75}));
}

TEST(Scatter, TheChainPays200To1600AndAPelletRestartsIt) {
  Game game("scatter");
  game.leave_only({{1, 3}, {21, 3}, {1, 15}});
  game.eat({1, 3});
  const auto bite = [&](int ghost) {
    const std::uint32_t before = game.player().score;
    game.collide(ghost);
    return game.player().score - before;
  };
  EXPECT_THAT((std::array{bite(0), bite(1), bite(2), bite(3)}), testing::ElementsAre(200, 400, 800, 1600));
  game.put_runner(0, {11, 12}, Direction::left);
  game.run_until([&] { return game.ghost(0).mode != GhostMode::eaten; });
  game.eat({21, 3});
  EXPECT_EQ(bite(0), 200);
}

TEST(Scatter, AGhostEatenAtHomeStillWaits60Ticks) {
  Game game("scatter");
  game.eat({1, 14});
  game.put_runner(0, {1, 1}, Direction::left);
  game.collide(0);
  game.put_runner(0, {11, 12}, Direction::left);
  EXPECT_EQ(game.run_until([&] { return game.ghost(0).mode != GhostMode::eaten; }), 60);
}

TEST(Scatter, ScoresAre10And50And1000) {
  Game game("scatter");
  game.leave_only({{1, 9}, {1, 3}, {3, 9}});
  game.eat({1, 9});
  EXPECT_EQ(game.player().score, 10);
  game.eat({1, 3});
  EXPECT_EQ(game.player().score, 60);
  game.eat({3, 9});
  EXPECT_EQ(game.player().score, 1070);
  EXPECT_EQ(game.state.food, game.maze().food());
  EXPECT_EQ(game.run_until([&] { return game.state.phase == Phase::playing; }), 60);
}

TEST(Scatter, FrightLasts420TicksAndStopsThePhaseClock) {
  Game game("scatter");
  game.slow_ghosts();
  game.run(10);
  const sim::Timer wave = game.state.wave_left;
  game.eat({1, 14});
  game.put_runner(0, {11, 12}, Direction::left);
  EXPECT_EQ(game.run_until([&] { return game.ghost(0).mode != GhostMode::frightened; }), 420);
  EXPECT_EQ(game.state.wave_left.left, wave.left - 1);
}

TEST(Scatter, APelletReversesAGhostBetweenCentresOnItsOwnTick) {
  Game game("scatter");
  game.run(3);
  const sim::Actor before = game.ghost(0).body;
  game.eat({1, 14});
  EXPECT_EQ(game.ghost(0).body.heading, sim::opposite(before.heading));
  EXPECT_EQ(game.ghost(0).body.pace, 50);
}

TEST(Scatter, AFrightenedGhostTakesTheExitFarthestFromTheRunner) {
  for (const auto& [runner, way] : {std::pair(1, Direction::right), std::pair(21, Direction::left)}) {
    Game game("scatter");
    game.eat({runner, 14});
    game.put_ghost(0, {11, 6}, Direction::down);
    game.run(1);
    EXPECT_EQ(game.ghost(0).body.heading, way);
  }
}

TEST(Scatter, TheDrifterKeepsFarthestFromARunnerThatRoams) {
  sim::Setup setup = maze::built_in_setup("scatter", "coop");
  setup.rules.coop.lives = 200;
  std::array<double, 4> total{};
  for (int seed = 0; seed < 20; ++seed) {
    Game game(setup, 1);
    bot::Bot bot(bot::Strength::hard, seed);
    for (int tick = 0; tick < 2 * 60 * 60; ++tick) {
      game.press(bot.press(game.state, setup, sim::Seat{}));
      for (int ghost = 0; ghost < 4; ++ghost) {
        const Cell apart = game.cell(game.ghost(ghost).body) - game.cell(game.player().body);
        total[ghost] += std::hypot(apart.x, apart.y);
      }
    }
  }
  EXPECT_GT(total[3], std::max({total[0], total[1], total[2]}));
}

}  // namespace
}  // namespace mazechase::test
