// What step() reports. Events are no part of the state: no rule reads them, and they are not hashed.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/sim/things.hpp"

namespace mazechase::sim {

// The numbers are those of Event.Kind in proto/snapshot.proto, which says what each means.
enum class EventKind : std::uint8_t {
  caught = 1,
  eaten,
  rescued,
  ate_ghost,
  pellet,
  fruit,
  prize,
  survived,
  lamp,
  round_over,
  cleared,
  extra_life,
  gear_up,
  reversal,
  pellet_ripe,
  prize_shown,
  item,
  hit,
  spilled,
  looted,
  guarded,
  came_back,
  finale,
  regrown,
};

struct Event {
  EventKind kind = EventKind::caught;
  MaybeSeat seat;  // whom it befell
  MaybeSeat by;    // who caused it, if that is another player
  std::optional<std::uint8_t> ghost;
  std::optional<Point> at;
  int points = 0;  // that it earned: for `by` if there is one, and else for `seat`
  Tick tick;
  ItemKind item = ItemKind::none;

  bool operator==(const Event&) const = default;
};

// Oldest first.
using Events = std::vector<Event>;

constexpr bool is_fall(const Event& event) { return event.kind == EventKind::caught || event.kind == EventKind::eaten; }

// One player has done it to a rival.
constexpr bool is_clash(const Event& event) {
  return event.by && (is_fall(event) || event.kind == EventKind::hit || event.kind == EventKind::looted);
}

// Leaves those that are still news at that tick. After a jump back there are none.
inline void keep_recent(Events& events, Tick now) {
  constexpr int kNewsTicks = 2 * kTicksPerSecond;
  std::erase_if(events, [&](const Event& event) { return event.tick > now || now - event.tick > kNewsTicks; });
}

}  // namespace mazechase::sim
