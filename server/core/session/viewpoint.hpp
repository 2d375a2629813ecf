#pragma once

#include <array>

#include "common/sim/darkness.hpp"

namespace mazechase::server {

// How much of a room a client is shown.
enum class Viewpoint : std::uint8_t { whole_board, hunters };

inline constexpr std::size_t kViewpoints = 2;
constexpr std::size_t index(Viewpoint viewpoint) { return static_cast<std::size_t>(viewpoint); }

// In the dark only runners see everything. Spectators, and those who wait for a seat in the match, could tip off a
// hunter.
inline Viewpoint viewpoint_of(sim::SeatSet seats, const sim::State& state, const sim::Setup& setup) {
  if (!sim::is_dark(setup)) return Viewpoint::whole_board;
  const sim::SeatSet playing = seats & state.seated;
  const bool only_runs = !playing.empty() && (playing & sim::seats_with(state, sim::Role::hunting)).empty();
  return only_runs ? Viewpoint::whole_board : Viewpoint::hunters;
}

}  // namespace mazechase::server
