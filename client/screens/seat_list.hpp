// Who is in a room, as the lobby lists them.
#pragma once

#include "client/screens/stay.hpp"

namespace mazechase::view {

struct SeatPick {
  enum class Part : bool { row, cross };

  sim::Seat seat{};
  Part part = Part::row;
};

// Cuts its rows from the top of `area`; in a wide window, the free seats too. Returns the seat that was picked.
std::optional<SeatPick> run_seat_list(Pass& pass, const Stay& stay, Box& area);

// "2 wins", or nothing.
std::string tally_of(const wire::RosterEntry& entry);

}  // namespace mazechase::view
