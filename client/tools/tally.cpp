#include "client/tools/tally.hpp"

#include "common/base/ranges.hpp"
#include "common/sim/actors/movement.hpp"
#include "common/sim/mode.hpp"

namespace mazechase::tools {
namespace {

constexpr int kNearTheEnd = 10 * sim::kTicksPerSecond;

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

  seat_ticks += before.seated.size();
  count_clashes(events);
  if (before.time_left.left == kNearTheEnd) late_leaders_ = setup.mode->leaders(before);
  if (after.round != before.round || sim::is_over(after)) end_round(after);
}

void Tally::count_clashes(const sim::Events& events) {
  items += static_cast<int>(ranges::count(events, sim::EventKind::item, &sim::Event::kind));
  for (const sim::Event& event : events) {
    if (!sim::is_clash(event)) continue;
    clashes += 2;
    clashed_ = clashed_ | sim::SeatSet::of(event.seat) | sim::SeatSet::of(event.by);
  }
}

void Tally::end_round(const sim::State& after) {
  ++rounds;
  drawn_rounds += sim::goes_by_rounds(after) && !after.round_winner ? 1 : 0;
  longest_round = std::max(longest_round, std::exchange(round_ticks_, 0));
  seat_rounds += after.seated.size();
  seat_rounds_without_a_clash += (after.seated - std::exchange(clashed_, {})).size();
  const sim::SeatSet leaders = std::exchange(late_leaders_, {});
  led_near_the_end += leaders.empty() ? 0 : 1;
  won_from_that_lead += after.round_winner && leaders.has(*after.round_winner) ? 1 : 0;
}
}  // namespace mazechase::tools
