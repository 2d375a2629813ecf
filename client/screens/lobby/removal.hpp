// A room's owner removes a player, and lets them back in.
#pragma once

#include "client/session/room_model.hpp"
#include "client/shell/frames.hpp"

namespace mazechase::view {

class RemovalDialog {
 public:
  explicit RemovalDialog(const wire::RosterEntry& entry) : request_{.seat = entry.seat, .player = entry.id} {}

  // False once it is to close.
  bool run(Pass& pass, const RoomModel& room);

 private:
  wire::RemovePlayer request_;
};

struct RemovedPage {
  static bool run(Pass& pass, const RoomModel& room);
};

}  // namespace mazechase::view
