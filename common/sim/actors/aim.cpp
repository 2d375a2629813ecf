#include "common/sim/actors/aim.hpp"

#include <limits>

#include "common/sim/board.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/rules/help.hpp"

namespace mazechase::sim {
namespace {

// Each corner in turn, with the ghosts spread over them.
Cell patrol_target(const State& state, const Maze& maze, int ghost) {
  constexpr std::uint32_t kLegTicks = 6 * kTicksPerSecond;
  return corner_of(static_cast<GhostKind>((ghost + state.tick.count / kLegTicks) % kFewestGhosts), maze);
}

}  // namespace

Cell corner_of(GhostKind kind, const FloorPlan& maze) {
  const Cell corner = habit_of(kind).corner;
  return {corner.x * (maze.width() - 1), corner.y * (maze.height() - 1)};
}

Cell chase_target(GhostKind kind, const Sighting& sighting, const Maze& maze, const Rules& rules) {
  return habit_of(kind).chase(sighting, rules).value_or(corner_of(kind, maze));
}

Cell target_of(const State& state, const Maze& maze, const Rules& rules, int ghost) {
  const Ghost& self = state.ghosts[ghost];
  const GhostKind kind = kind_of_ghost(rules, ghost);
  if (!self.quarry && rules.restless_ghosts != 0) return patrol_target(state, maze, ghost);
  if (self.mode == GhostMode::scatter || !self.quarry) return corner_of(kind, maze);
  const Actor& runner = state.players[*self.quarry].body;
  const Sighting sighting{cell_of(runner.at), runner.heading, cell_of(state.ghosts[0].body.at), cell_of(self.body.at)};
  return chase_target(kind, sighting, maze, rules);
}

void update_quarry(const World& world, int ghost, Cell from) {
  State& state = world.state;
  Ghost& self = state.ghosts[ghost];
  SeatSet luring;
  for (const Seat seat : self.driver ? SeatSet() : state.seated) {
    if (state.players[seat].lured.running()) luring.add(seat);
  }
  if (luring.empty() && self.quarry && self.hold.running() && state.players[*self.quarry].role == Role::running) return;

  const MaybeSeat before = std::exchange(self.quarry, {});
  SeatSet nearest;
  int least = std::numeric_limits<int>::max();
  const SeatSet allies = self.driver ? side_of(state, *self.driver) : SeatSet();
  for (const Seat seat : (luring.empty() ? state.seated - allies : luring) & seats_with(state, Role::running)) {
    const Player& player = state.players[seat];
    if (player.unseen) continue;
    int cost = world.maze.distance(from, world.maze.cell_under(player.body.at)) + steps_of_disinterest(player);
    for (const Ghost& other : state.ghosts) cost += other.quarry == seat ? world.rules.quarry_crowding : 0;
    if (player.shield.running()) cost += Maze::kUnreachable;  // no waiting beside someone who has just come back
    if (player.power.running() && stays_deadly(world.setup)) cost += Maze::kUnreachable;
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
