// Who is in a room, as the lobby lists them.
#pragma once

#include "client/screens/room/cover.hpp"

namespace mazechase::view {

Element seat_list(Pass& pass, const RoomModel& room, Cover& cover, bool shows_free_seats);

// What a player has just said, in their colour. Empty if nothing.
Element speech_of(Pass& pass, const RoomModel& room, const wire::RosterEntry& entry);
// "2 wins", or nothing.
std::string tally_of(const wire::RosterEntry& entry);
Colour colour_of(wire::Outfit outfit, const Settings& settings);

}  // namespace mazechase::view
