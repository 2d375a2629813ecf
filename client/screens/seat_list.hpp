// Who is in a room, as the lobby lists them.
#pragma once

#include "client/screens/stay.hpp"

namespace mazechase::view {

// Cuts its rows from the top of `area`; in a wide window, the free seats too. Returns the seat that was picked.
sim::MaybeSeat run_seat_list(Pass& pass, const Stay& stay, Box& area);

// "2 wins", or nothing.
std::string tally_of(const wire::RosterEntry& entry);

}  // namespace mazechase::view
