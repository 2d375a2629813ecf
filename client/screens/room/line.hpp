// Waiting for a seat: who is in line, and what they can do meanwhile.
#pragma once

#include "client/session/room_model.hpp"
#include "client/shell/frames.hpp"

namespace mazechase::view {

// "You play next, 2nd in line", for a client that waits.
std::string place_in_line(const RoomModel& room);

// A name with the face that it has just sent, for as many as fit, cut from the top of `area`.
void draw_line_up(Canvas& canvas, Box& area, const RoomModel& room);
void draw_cheers(Canvas& canvas, Box& area, const RoomModel& room);
// For the lobby, with their votes. Empty if nobody waits.
Element line_list(Pass& pass, const RoomModel& room);

struct LinePage {
  // Faces to send, and games to vote for.
  static Element choices(Pass& pass, const RoomModel& room);
  // False once it is to close.
  static bool run(Pass& pass, const RoomModel& room);
};

}  // namespace mazechase::view
