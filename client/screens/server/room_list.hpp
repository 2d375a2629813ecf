#pragma once

#include "client/session/room_model.hpp"

namespace mazechase::view {

// A server's rooms, for someone who is browsing or who waits to watch one that is not open.
class RoomList {
 public:
  // For someone who came to play at once, or to open a room, and so is not to see the list.
  static void pursue_goal(const Frame& frame, const RoomModel& model);
  void run(Pass& pass, const RoomModel& model);

 private:
  Element offer_named_room(Pass& pass, const RoomModel& model);

  std::string new_room_;
};

}  // namespace mazechase::view
