// The words for the state's enums, as traces, text logs and messages spell them.
#pragma once

#include <string>
#include <string_view>

#include "common/sim/events.hpp"
#include "common/sim/state.hpp"

namespace mazechase::sim {

template <class Enum, class... Names>
constexpr std::string_view pick_name(Enum value, Names... names) {
  return std::array{std::string_view(names)...}[static_cast<std::size_t>(value)];
}

constexpr std::string_view name_of(Direction value) { return pick_name(value, "none", "up", "left", "down", "right"); }
constexpr std::string_view name_of(Phase value) {
  return pick_name(value, "playing", "interlude", "won", "lost", "finished");
}
constexpr std::string_view name_of(Role value) {
  return pick_name(value, "absent", "running", "fallen", "returning", "hunting", "hidden");
}
constexpr std::string_view name_of(GhostMode value) {
  return pick_name(value, "waiting", "chase", "scatter", "frightened", "eaten");
}

constexpr std::string_view name_of(EventKind value) {
  return pick_name(value, "", "caught", "eaten", "rescued", "ate_ghost", "pellet", "fruit", "prize", "survived", "lamp",
                   "round_over", "cleared", "extra_life", "gear_up", "reversal", "pellet_ripe", "prize_shown", "item",
                   "hit", "spilled", "looted", "guarded", "came_back", "finale", "regrown");
}
constexpr std::string_view name_of(ItemKind value) {
  return pick_name(value, "none", "bolt", "freeze", "lure", "peels", "dash");
}
constexpr std::string_view name_of(ThingKind value) {
  return pick_name(value, "none", "item", "loot", "peel", "pellet");
}

// For a player who has given no name.
inline std::string default_name_of(Seat seat) { return "Player " + std::to_string(index(seat) + 1); }

}  // namespace mazechase::sim
