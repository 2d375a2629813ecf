#include "common/sim/aim.hpp"

#include <cstdlib>
#include <limits>

#include "common/sim/board.hpp"

namespace mazechase::sim {

int aim_distance(const Rules& rules, Cell from, Cell to) {
  const Cell apart = to - from;
  if (rules.straight_line_distance != 0) return apart.x * apart.x + apart.y * apart.y;
  return std::abs(apart.x) + std::abs(apart.y);
}

Cell corner_of(GhostKind kind, const Maze& maze) {
  const bool right = kind == GhostKind::chaser || kind == GhostKind::flanker;
  const bool bottom = kind == GhostKind::flanker || kind == GhostKind::drifter;
  return {right ? maze.width() - 1 : 0, bottom ? maze.height() - 1 : 0};
}

Cell chase_target(GhostKind kind, const Sighting& sighting, const Maze& maze, const Rules& rules) {
  const Cell runner = sighting.runner;
  switch (kind) {
    case GhostKind::chaser: return runner;
    case GhostKind::ambusher: return runner + offset(sighting.heading) * 4;
    case GhostKind::flanker: return (runner + offset(sighting.heading) * 2) * 2 - sighting.chaser;
    case GhostKind::drifter: break;
  }
  const bool far = aim_distance(rules, sighting.self, runner) > aim_distance(rules, {}, {rules.drifter_range, 0});
  return far ? runner : corner_of(kind, maze);
}

Cell target_of(const State& state, const Maze& maze, const Rules& rules, int ghost) {
  const Ghost& self = state.ghosts[ghost];
  const GhostKind kind = kind_of_ghost(ghost);
  if (self.mode == GhostMode::scatter || !self.quarry) return corner_of(kind, maze);
  const Actor& runner = state.players[*self.quarry].body;
  const Sighting sighting{cell_of(runner.at), runner.heading, cell_of(state.ghosts[0].body.at), cell_of(self.body.at)};
  return chase_target(kind, sighting, maze, rules);
}

void update_quarry(const World& world, int ghost, Cell from) {
  State& state = world.state;
  Ghost& self = state.ghosts[ghost];
  if (self.quarry && self.hold.running() && state.players[*self.quarry].role == Role::running) return;

  const MaybeSeat before = std::exchange(self.quarry, {});
  SeatSet nearest;
  int least = std::numeric_limits<int>::max();
  for (const Seat seat : seats_with(state, Role::running)) {
    const Player& player = state.players[seat];
    int cost = world.maze.distance(from, world.maze.cell_under(player.body.at));
    for (const Ghost& other : state.ghosts) cost += other.quarry == seat ? world.rules.quarry_crowding : 0;
    if (player.shield.running()) cost += Maze::kUnreachable;  // no waiting beside someone who has just come back
    if (cost < least) nearest = {};
    if (cost <= least) nearest.add(seat);
    least = std::min(least, cost);
  }
  if (nearest.empty()) return;
  const SeatList tied = in_board_order(state, nearest);
  self.quarry = tied.seats[state.tick.count % tied.size];
  if (self.quarry != before) self.hold.start(world.rules.quarry_hold_ticks);
}

}  // namespace mazechase::sim
