// Finding a way that stays safe, by playing the real engine forward on copies of the state.
#pragma once

#include "common/sim/world.hpp"

namespace mazechase::bot {

// Exits, the most wanted first.
struct Ways {
  std::array<sim::Direction, 4> order{};
  int count = 0;
};

template <class Cost>
Ways ways_by_cost(sim::Exits exits, Cost cost) {
  Ways ways;
  std::array<int, 4> costs{};
  for (const sim::Direction way : sim::kDirections) {
    if (!exits.has(way)) continue;
    const int price = cost(way);
    int slot = ways.count++;
    for (; slot > 0 && costs[slot - 1] > price; --slot) {
      costs[slot] = costs[slot - 1];
      ways.order[slot] = ways.order[slot - 1];
    }
    costs[slot] = price;
    ways.order[slot] = way;
  }
  return ways;
}

bool decides_next_tick(const sim::WorldView& world, const sim::Player& runner);

struct Foresight {
  int ticks;
  bool heeds_items;  // a peel or a freeze then counts as the end, as a fall does
};

// The first way after which the runner can last `ticks`, or else the one on which it lasts longest.
// The work is bounded, and is about `ticks` steps when no ghost is near.
sim::Direction first_safe_way(const sim::WorldView& world, sim::Seat seat, const Ways& ways, Foresight foresight);

}  // namespace mazechase::bot
