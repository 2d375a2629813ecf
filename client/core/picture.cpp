#include "client/core/picture.hpp"

#include <cmath>

#include "client/core/corridor.hpp"

namespace mazechase::client {

bool was_reset(const sim::State& before, const sim::State& after) {
  return after.tick < before.tick || after.level != before.level || after.round != before.round ||
         after.release.left > before.release.left ||
         (after.phase == sim::Phase::interlude && before.phase != after.phase);
}

sim::Actor between(const sim::Maze& maze, const sim::Actor& before, const sim::Actor& after, double fraction) {
  constexpr int kLongestMove = 4 * sim::kCellUnits;
  const int units = corridor_distance(maze, before.at, after.at);
  if (units > kLongestMove) return before;
  return {along_corridors(maze, before.at, after.at, static_cast<int>(std::lround(units * fraction))), after.heading,
          after.pace};
}

sim::State between(const sim::Setup& setup, const sim::State& before, const sim::State& after, double fraction) {
  sim::State state = before;
  if (fraction <= 0 || was_reset(before, after)) return state;
  const sim::Maze& maze = *setup.maze_at(state.level);
  for (const sim::Seat seat :
       sim::seats_with(before, sim::Role::running) & sim::seats_with(after, sim::Role::running)) {
    state.players[seat].body = between(maze, before.players[seat].body, after.players[seat].body, fraction);
  }
  for (int ghost = 0; ghost < std::min(before.ghost_count, after.ghost_count); ++ghost) {
    state.ghosts[ghost].body = between(maze, before.ghosts[ghost].body, after.ghosts[ghost].body, fraction);
  }
  return state;
}

}  // namespace mazechase::client
