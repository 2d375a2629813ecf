// The room's link, as text and as a QR code.
#pragma once

#include "client/session/invitation.hpp"
#include "client/shell/frames.hpp"
#include "client/ui/qr_code.hpp"

namespace mazechase::view {

class InvitationCard {
 public:
  // Empty where there is no way in.
  Element card(Pass& pass, const RoomModel& room);
  // For an opening that has failed.
  static void run_router_trouble(Pass& pass, const RoomModel& room);

 private:
  Element outsiders_buttons(Pass& pass, const RoomModel& room);

  QrCode code_;
  Invitation::Reach reach_ = Invitation::Reach::widest;
};

}  // namespace mazechase::view
