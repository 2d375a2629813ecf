// Freezes the rivals and ghosts within a ring around the place where it lay. They have a moment to get out.
#include "common/sim/board.hpp"
#include "common/sim/items/item.hpp"
#include "common/sim/items/items.hpp"
#include "common/sim/rivals.hpp"

namespace mazechase::sim {
namespace {

template <class AnyWorld>
bool is_in_the_ring(const AnyWorld& world, Seat seat, const Actor& actor) {
  const Point centre = centre_of(world.maze.cell_at(world.state.players[seat].item_at));
  const std::int64_t across = actor.at.x - centre.x;
  const std::int64_t down = actor.at.y - centre.y;
  const std::int64_t radius = std::int64_t{world.rules.items.freeze_cells} * kCellUnits;
  return across * across + down * down <= radius * radius;
}

SeatSet rivals_in_the_ring(const WorldView& world, Seat seat) {
  SeatSet inside;
  for (const Seat rival : rivals_of(world.state, seat)) {
    const Actor* const actor = steered_actor(world.state, rival);
    if (actor != nullptr && !world.state.players[rival].shield.running() && is_in_the_ring(world, seat, *actor))
      inside.add(rival);
  }
  return inside;
}

void freeze_all(const World& world, Seat seat, SeatSet victims) {
  State& state = world.state;
  const int ticks = world.rules.items.freeze_ticks;
  for (const Seat victim : in_board_order(state, victims)) strike(world, {ItemKind::freeze, seat, victim}, ticks);
  if (state.players[seat].role == Role::hunting) return;
  for (Ghost& ghost : std::span(state.ghosts.data(), state.ghost_count)) {
    const bool is_an_ally = ghost.driver && side_of(state, seat).has(*ghost.driver);
    if (is_an_ally || ghost.mode == GhostMode::eaten || !is_in_the_ring(world, seat, ghost.body)) continue;
    ghost.frozen.start(ticks);
    ghost.body.pace = 0;
  }
}

}  // namespace

constinit const Item kFreeze{.odds = &ItemRules::freeze_odds,
                             .suits_a_hunt = true,
                             .ticks = warning_ticks,
                             .endangers = rivals_in_the_ring,
                             .go_off = freeze_all};

}  // namespace mazechase::sim
