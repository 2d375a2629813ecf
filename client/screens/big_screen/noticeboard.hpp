// What a big screen always shows: the way in, and who plays next.
#pragma once

#include "client/session/invitation.hpp"
#include "client/shell/frames.hpp"
#include "client/ui/drawing/qr_code.hpp"

namespace mazechase::view {

class Noticeboard {
 public:
  static constexpr float kStripWidth = 136;

  // Whether there is a way in, and it is not hidden for streaming.
  static bool has_code(const RoomModel& room) { return !room.hides_code && !Invitation(room).link.empty(); }

  void draw_code(Canvas& canvas, Box box, const RoomModel& room);
  // Beside a page or a dialog.
  void draw_strip(Canvas& canvas, Box strip, const RoomModel& room);

 private:
  QrCode code_;
};

}  // namespace mazechase::view
