// Strikes the front runner, wherever that is.
#include "common/sim/items/item.hpp"
#include "common/sim/items/items.hpp"

namespace mazechase::sim {
namespace {

void strike_the_mark(const World& world, Seat seat, SeatSet victims) {
  for (const Seat victim : victims) strike(world, {ItemKind::bolt, seat, victim}, world.rules.items.stun_ticks);
}

}  // namespace

constinit const Item kBolt{.odds = &ItemRules::bolt_odds,
                           .is_aimed = true,
                           .ticks = warning_ticks,
                           .endangers = the_mark,
                           .go_off = strike_the_mark};

}  // namespace mazechase::sim
