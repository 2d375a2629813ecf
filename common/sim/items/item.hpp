// One kind of item. To add one, write its file, and name it here and in things.hpp.
#pragma once

#include "common/sim/world.hpp"

namespace mazechase::sim {

// An item is set off by whoever touches it. Each function takes that seat, and may be null.
struct Item {
  int ItemRules::*odds;
  bool suits_a_hunt = false;  // a ghost can use it too, and it needs no leader
  bool is_aimed = false;      // at the front runner among the rivals, who is then the user's `mark`
  int (*ticks)(const Rules& rules);
  // The seats that it would hit if it went off now.
  SeatSet (*endangers)(const WorldView& world, Seat seat) = nullptr;
  void (*each_tick)(const World& world, Seat seat) = nullptr;
  // When its ticks are up.
  void (*go_off)(const World& world, Seat seat, SeatSet victims) = nullptr;
};

extern const Item kBolt;
extern const Item kFreeze;
extern const Item kLure;
extern const Item kPeels;
extern const Item kDash;

inline const Item& item_of(ItemKind kind) {
  return *std::array{&kBolt, &kFreeze, &kLure, &kPeels, &kDash}[static_cast<std::size_t>(kind) - 1];
}

inline int warning_ticks(const Rules& /*rules*/) { return kWarningTicks; }

inline SeatSet the_mark(const WorldView& world, Seat seat) {
  const MaybeSeat mark = world.state.players[seat].mark;
  return mark && is_exposed(world.state.players[*mark]) ? SeatSet::of(mark) : SeatSet();
}

}  // namespace mazechase::sim
