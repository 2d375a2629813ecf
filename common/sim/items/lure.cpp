// Sends every unsteered ghost after the front runner.
#include "common/sim/items/item.hpp"
#include "common/sim/items/items.hpp"

namespace mazechase::sim {
namespace {

void lure_ghosts(const World& world, Seat seat, SeatSet victims) {
  for (const Seat victim : victims) {
    if (strike(world, {ItemKind::lure, seat, victim}, 0))
      world.state.players[victim].lured.start(world.rules.items.lure_ticks);
  }
}

}  // namespace

constinit const Item kLure{.odds = &ItemRules::lure_odds,
                           .is_aimed = true,
                           .ticks = warning_ticks,
                           .endangers = the_mark,
                           .go_off = lure_ghosts};

}  // namespace mazechase::sim
