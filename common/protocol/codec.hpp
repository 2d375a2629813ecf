// Shared by the sources that turn the game's messages into plain structs. It brings in Protobuf.
#pragma once

#include <optional>

#include "common/link/codec.hpp"
#include "common/sim/types.hpp"

namespace mazechase::wire {

inline std::optional<sim::Seat> checked_seat(std::uint32_t number) {
  return number < sim::kMaxSeats ? std::optional(sim::seat_at(static_cast<int>(number))) : std::nullopt;
}

}  // namespace mazechase::wire
