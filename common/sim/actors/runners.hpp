#pragma once

#include "common/sim/items/items.hpp"
#include "common/sim/mode.hpp"

namespace mazechase::sim {

// The gear that runners are in.
template <class AnyWorld>
int runner_gear(const AnyWorld& world) {
  return world.state.gear != 0 && world.setup.mode->traits().gears_runners ? world.state.gear : 0;
}

template <class AnyWorld>
int runner_speed(const AnyWorld& world, const Player& player) {
  const int speed = player.power.running() ? world.level.runner_speed_powered : world.level.runner_speed;
  return world.paced(with_dash(speed + runner_gear(world) * world.rules.gear_speed, player));
}

// What something pays at this moment.
template <class AnyWorld>
int worth_now(const AnyWorld& world, int points) {
  return is_finale(world.state, world.setup) ? points * world.rules.versus.finale_factor : points;
}

template <class AnyWorld>
int dot_worth(const AnyWorld& world) {
  return worth_now(world, world.rules.dot_points + runner_gear(world) * world.rules.rush.gear_dot_points);
}

// Whether the food on that cell is a pellet. Where pellets are scarce, those of the maze are dots.
template <class AnyWorld>
bool is_laid_pellet(const AnyWorld& world, Cell cell) {
  return world.rules.pellets != 0 && world.state.pellet == 0 && world.maze.is_pellet(cell);
}

// Only its points. frighten() does the rest, once for all who have eaten one in a tick.
void eat_pellet(const World& world, Seat seat, Cell cell);
void frighten(const World& world, SeatSet eaters);

// Moves every runner, then lets them eat together, so that all who reach a cell on one tick score it.
void move_runners(const World& world, TickOutcome& outcome);

}  // namespace mazechase::sim
