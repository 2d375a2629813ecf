// Makes its user faster for a while: see with_dash().
#include "common/sim/items/item.hpp"

namespace mazechase::sim {
namespace {

int dashing_ticks(const Rules& rules) { return rules.items.dash_ticks; }

}  // namespace

constinit const Item kDash{.odds = &ItemRules::dash_odds, .suits_a_hunt = true, .ticks = dashing_ticks};

}  // namespace mazechase::sim
