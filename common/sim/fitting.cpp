#include "common/sim/fitting.hpp"

#include "common/base/ranges.hpp"
#include "common/sim/board.hpp"

namespace mazechase::sim {
namespace {

bool suits(const Maze& maze, int players) {
  constexpr int kMiddlingDots = 220;
  constexpr int kLargeDots = 350;
  const int dots = maze.food().count();
  if (players < kCrowd) return dots < kMiddlingDots;
  return dots >= (players < 7 ? kMiddlingDots : kLargeDots);
}

}  // namespace

int level_for(const Setup& setup, int players, int round) {
  if (setup.rules.fitted_mazes == 0) return 1;
  const auto& mazes = setup.course.mazes;
  const auto suited = ranges::count_if(mazes, [&](const auto& maze) { return suits(*maze, players); });
  if (suited == 0) return (round - 1) % static_cast<int>(mazes.size()) + 1;
  auto to_skip = (round - 1) % suited;
  int level = 1;
  while (!suits(*setup.maze_at(level), players) || to_skip-- > 0) ++level;
  return level;
}

World deal_roomy_maze(const World& world, bool large) {
  world.state.level = static_cast<std::uint16_t>(level_for(world.setup, large ? kMaxSeats : kCrowd, 1));
  const World dealt(world.state, world.setup);
  deal(dealt);
  return dealt;
}

}  // namespace mazechase::sim
