// Who is in a room, as the lobby lists them.
#pragma once

#include "client/screens/room/cover.hpp"

namespace mazechase::view {

Element seat_list(Pass& pass, const RoomModel& room, Cover& cover, bool shows_free_seats);

// What a player has just said, in their colour. Empty if nothing.
Element speech_of(Pass& pass, const RoomModel& room, const wire::RosterEntry& entry);
// "2 wins", or nothing.
std::string tally_of(const wire::RosterEntry& entry);
// Of a RosterEntry, or of a Result's player: its team's, or else its own.
template <class Player>
Colour colour_of(const Player& player, const Settings& settings) {
  const Palette palette = settings.palette();
  return Colour::hex(player.team == sim::Team::none ? palette.seats[wire::index(player.outfit)]
                                                    : rgb_of(player.team, palette));
}

}  // namespace mazechase::view
