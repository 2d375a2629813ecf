// Reading a message's fields within their ranges. Only the codec's sources include this.
#pragma once

#include "common/protocol/codec.hpp"
#include "common/sim/state.hpp"

namespace mazechase::wire {

// Thrown and caught within the codec, so that each reader can return a plain value.
struct OutOfRange {};

inline void require(bool holds) {
  if (!holds) throw OutOfRange{};
}

inline sim::Seat read_seat(std::uint32_t number) {
  const std::optional<sim::Seat> seat = checked_seat(number);
  if (!seat) throw OutOfRange{};
  return *seat;
}

template <class List>
const List& at_most(std::size_t most, const List& list) {
  require(static_cast<std::size_t>(list.size()) <= most);
  return list;  // NOLINT(bugprone-return-const-ref-from-parameter): a field of a message that outlives the call
}

inline sim::Team read_team(std::uint32_t team) {
  require(team <= sim::kMaxTeams);
  return static_cast<sim::Team>(team);
}

}  // namespace mazechase::wire
