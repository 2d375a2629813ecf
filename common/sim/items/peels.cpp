// Leaves peels behind its user, on which rivals slip.
#include "common/sim/actors/movement.hpp"
#include "common/sim/floor.hpp"
#include "common/sim/items/item.hpp"

namespace mazechase::sim {
namespace {

constexpr int kPeelCount = 3;
constexpr int kTicksBetweenPeels = 40;

int littering_ticks(const Rules& /*rules*/) { return kPeelCount * kTicksBetweenPeels; }

void litter(const World& world, Seat seat) {
  const Player& player = world.state.players[seat];
  if (player.role == Role::running && player.item_left.left % kTicksBetweenPeels == 1)
    drop(world, ThingKind::peel, cell_behind(player.body, world.maze), seat);
}

}  // namespace

constinit const Item kPeels{.odds = &ItemRules::peels_odds, .ticks = littering_ticks, .each_tick = litter};

}  // namespace mazechase::sim
