// Who is here, what will be played, and the way in for friends.
#pragma once

#include "client/screens/lobby/invitation_card.hpp"
#include "client/screens/room/cover.hpp"

namespace mazechase::view {

class Lobby {
 public:
  enum class Wish : std::uint8_t { none, last_cup, big_lobby };

  // Returns what the player wants to see in its place.
  Wish run(Pass& pass, const RoomModel& room, Cover& cover);
  InvitationCard& invitation() { return invitation_; }

 private:
  InvitationCard invitation_;
  GameChoice games_;
};

// What the lobby and the results say while they wait for players to be ready.
std::string waiting_note(const RoomModel& room);
// Their main button, which offers a spectator a seat. An owner without one starts the match for all.
Element ready_button(Pass& pass, const RoomModel& room, const std::string& to_start, const std::string& to_wait);
Element talk_button(Pass& pass, const RoomModel& room, Cover& cover);
// Empty unless the client waits for a seat.
Element line_button(Pass& pass, const RoomModel& room, Cover& cover);

}  // namespace mazechase::view
