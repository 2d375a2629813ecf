#include "client/screens/big_screen/noticeboard.hpp"

#include "client/screens/room/line.hpp"

namespace mazechase::view {

void Noticeboard::draw_code(Canvas& canvas, Box box, const RoomModel& room) {
  if (has_code(room)) code_.draw(canvas, Invitation(room, Invitation::Reach::this_network).link, box);
}

void Noticeboard::draw_strip(Canvas& canvas, Box strip, const RoomModel& room) {
  canvas.panel(strip, kNight);
  Box area = strip.inset(kTightGap, kGap);
  if (has_code(room)) {
    draw_code(canvas, area.cut_bottom(area.w), room);
    canvas.text(tr("Scan to play"), area.cut_bottom(kSmallText * kLineSpacing, kGap),
                {kSmallText, kDim, Align::centre});
  }
  draw_line_up(canvas, area, room);
}

}  // namespace mazechase::view
