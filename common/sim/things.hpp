// What lies on the floor besides food: items, loot, peels and further pellets.
#pragma once

#include <algorithm>
#include "common/sim/types.hpp"

namespace mazechase::sim {

// The numbers are those of Item in proto/snapshot.proto.
enum class ItemKind : std::uint8_t { none, bolt, freeze, lure, peels, dash };

inline constexpr std::array kItemKinds{ItemKind::bolt, ItemKind::freeze, ItemKind::lure, ItemKind::peels,
                                       ItemKind::dash};

// What one player does to another shows for this long before it acts. On a slow line that still leaves half a second,
// and a player's own runner never depends on presses that have yet to arrive.
inline constexpr int kWarningTicks = 45;

enum class ThingKind : std::uint8_t { none, item, loot, peel, pellet };

// A thing shows for `notice` ticks before it can be touched, and then lies for `life`.
struct Lifespan {
  int notice;
  int life;
};

constexpr Lifespan lifespan_of(ThingKind kind) {
  constexpr std::array<Lifespan, 5> kSpans{{{0, 0}, {90, 720}, {30, 600}, {kWarningTicks, 600}, {180, 240}}};
  return kSpans[static_cast<std::size_t>(kind)];
}

struct Thing {
  ThingKind thing = ThingKind::none;
  MaybeSeat owner;            // who dropped it
  std::uint16_t lies_on = 0;  // the cell's index
  std::uint16_t worth = 0;    // loot's points, or an item's kind
  Timer lasts;

  bool operator==(const Thing&) const = default;
  explicit operator bool() const { return thing != ThingKind::none; }
  [[nodiscard]] ItemKind item() const { return thing == ThingKind::item ? static_cast<ItemKind>(worth) : ItemKind{}; }
  // Ticks until it can be touched.
  [[nodiscard]] int wait() const { return std::max(0, lasts.left - lifespan_of(thing).life); }
};

inline constexpr int kMaxThings = 16;
using Things = std::array<Thing, kMaxThings>;

}  // namespace mazechase::sim
