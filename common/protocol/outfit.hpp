#pragma once

#include "common/sim/types.hpp"

namespace mazechase::wire {

// Which of the eight colours a player wears. No two in a room wear the same, and a palette decides how each looks.
enum class Outfit : std::uint8_t {};

inline constexpr int kOutfits = sim::kMaxSeats;

constexpr Outfit outfit_at(int index) { return static_cast<Outfit>(index); }
constexpr int index(Outfit outfit) { return static_cast<int>(outfit); }
// What a seat wears until its player chooses.
constexpr Outfit usual_outfit(sim::Seat seat) { return outfit_at(sim::index(seat)); }

// Messages and replays carry the index plus 1, or 0 for the seat's usual one.
constexpr std::uint32_t outfit_field(Outfit outfit, sim::Seat seat) {
  return outfit == usual_outfit(seat) ? 0 : index(outfit) + 1;
}
constexpr Outfit outfit_from_field(std::uint32_t field, sim::Seat seat) {
  return field == 0 || field > kOutfits ? usual_outfit(seat) : outfit_at(static_cast<int>(field) - 1);
}

}  // namespace mazechase::wire
