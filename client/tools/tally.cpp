#include "client/tools/tally.hpp"

#include "common/base/ranges.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/movement.hpp"

namespace mazechase::tools {
namespace {

bool has_overlap(const sim::State& state, const sim::Maze& maze) {
  for (const sim::Seat seat : state.seated) {
    const sim::Actor* const actor = sim::steered_actor(state, seat);
    for (const sim::Seat other :
         sim::seats_with(state, state.players[seat].role) & sim::SeatSet::first(sim::index(seat))) {
      const sim::Actor* const peer = sim::steered_actor(state, other);
      if (actor != nullptr && peer != nullptr && sim::touching(actor->at, peer->at, maze)) return true;
    }
  }
  return false;
}

}  // namespace

void Tally::count(const sim::Setup& setup, const sim::State& before, const sim::State& after,
                  const sim::Events& events) {
  if (before.phase != sim::Phase::playing) return;
  ++ticks;
  ++round_ticks_;
  overlapping += has_overlap(before, *setup.maze_at(before.level)) ? 1 : 0;

  bool held = false;
  bool seen = false;
  for (const sim::Seat seat : before.seated) {
    const sim::Player& player = before.players[seat];
    if (const auto ghost = sim::ghost_driven_by(before, seat)) {
      const sim::GhostMode mode = before.ghosts[*ghost].mode;
      ++hunting_ticks;
      harmless_ticks += mode == sim::GhostMode::frightened || mode == sim::GhostMode::eaten ? 1 : 0;
    }
    if (player.role != sim::Role::running) continue;
    ++running_ticks;
    held = held || player.power.running();
    seen = seen || !player.unseen;
    runs += after.players[seat].role != sim::Role::running || sim::is_over(after) ? 1 : 0;
  }
  falls += static_cast<int>(ranges::count_if(events, sim::is_fall));
  falls_to_rivals += static_cast<int>(ranges::count(events, sim::EventKind::eaten, &sim::Event::kind));
  pellet_held += held ? 1 : 0;
  runner_seen += seen ? 1 : 0;

  if (after.round == before.round && !sim::is_over(after)) return;
  ++rounds;
  drawn_rounds += sim::goes_by_rounds(after) && !after.round_winner ? 1 : 0;
  longest_round = std::max(longest_round, std::exchange(round_ticks_, 0));
}

}  // namespace mazechase::tools
