#include "common/sim/falls.hpp"

#include <limits>

#include "common/sim/mode.hpp"
#include "common/sim/movement.hpp"

namespace mazechase::sim {
namespace {

// In units, a tick later, the shorter way round.
int gap_between(Actor one, Actor other, const Maze& maze) {
  advance(one, one.pace, maze);
  advance(other, other.pace, maze);
  const auto along = [](int apart, int cells) {
    return std::min(std::abs(apart), cells * kCellUnits - std::abs(apart));
  };
  return std::max(along(one.at.x - other.at.x, maze.width()), along(one.at.y - other.at.y, maze.height()));
}

Fall explain(const WorldView& world, const State& after, Seat victim) {
  const State& before = world.state;
  const Player& prey = before.players[victim];
  // One who was hidden from this view is placed by the ghost that it now steers, or else not at all.
  const Actor* const place = prey.role == Role::running ? &prey.body : steered_actor(after, victim);
  Fall fall{victim, kind_of_ghost(world.rules, 0), {}};
  if (place == nullptr) return fall;

  int least = std::numeric_limits<int>::max();
  const auto suspect = [&](const Actor& actor, const Fall& explanation) {
    const int gap = gap_between(actor, *place, world.maze);
    if (gap < least) fall = explanation;
    least = std::min(least, gap);
  };
  const bool is_armed = prey.power.left > 1;
  const bool fright_lasts = before.fright.left > 1;
  for (int index = 0; index < before.ghost_count; ++index) {
    const Ghost& ghost = before.ghosts[index];
    const bool is_cowed =
        ghost.mode == GhostMode::frightened && fright_lasts && (is_armed || !stays_deadly(world.setup));
    if (ghost.mode != GhostMode::eaten && !is_cowed)
      suspect(ghost.body, {victim, kind_of_ghost(world.rules, index), ghost.driver});
  }
  if (is_armed || world.setup.mode->traits().shares_pellets) return fall;
  for (const Seat rival : seats_with(before, Role::running) - SeatSet::only(victim)) {
    const bool holds = before.players[rival].power.running() || after.players[rival].power.running();
    if (holds) suspect(before.players[rival].body, {victim, std::nullopt, rival});
  }
  return fall;
}

}  // namespace

std::vector<Fall> falls_between(const Setup& setup, const State& before, const State& after) {
  std::vector<Fall> falls;
  for (const Seat seat : before.seated& after.seated) {
    if (after.players[seat].falls > before.players[seat].falls)
      falls.push_back(explain(WorldView(before, setup), after, seat));
  }
  return falls;
}

}  // namespace mazechase::sim
