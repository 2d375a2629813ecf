// The room's link, as text and as a QR code.
#pragma once

#include "client/session/invitation.hpp"
#include "client/shell/frames.hpp"
#include "client/ui/drawing/qr_code.hpp"

namespace mazechase::view {

class InvitationCard {
 public:
  // Empty where there is no way in.
  Element card(Pass& pass, const RoomModel& room);
  // Whether the way in from outside has failed, or the host says so.
  [[nodiscard]] bool has_trouble(const RoomModel& room) const {
    return is_asked_for_help_ || room.opening.state == wire::Opening::State::failed;
  }
  void run_trouble(Pass& pass, const RoomModel& room);

 private:
  Element outsiders_buttons(Pass& pass, const RoomModel& room);

  QrCode code_;
  Invitation::Reach reach_ = Invitation::Reach::widest;
  bool is_asked_for_help_ = false;
};

}  // namespace mazechase::view
