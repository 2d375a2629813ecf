// How friends get into this room: its link, as text and as a QR code.
#pragma once

#include "client/screens/stay.hpp"
#include "client/ui/qr_code.hpp"

namespace mazechase::view {

struct Invitation {
  // Some routers do not lead their own network's guests to the public address.
  enum class Reach : bool { widest, this_network };

  explicit Invitation(const Stay& stay, Reach reach = Reach::widest);

  [[nodiscard]] bool is_empty() const { return to_copy.empty(); }

  std::optional<wire::WebRoot> page;  // the server's front page
  std::string link;                   // with the room's secret; empty if the server has no page
  std::string to_copy;                // the link, or else a host's address
  std::string to_show;                // without the secret, since screens get photographed
  std::string advice;
  wire::Opening opening;
};

inline constexpr float kInvitationBarHeight = 62;
inline constexpr float kInvitationCardHeight = 150;

// For a wide window, which has room for the code elsewhere.
void draw_invitation_bar(Pass& pass, const Stay& stay, const Invitation& invitation, Invitation::Reach& reach, Box bar);
void draw_invitation_card(Pass& pass, const Invitation& invitation, QrCode& code, Box card);

// For a host. The bar has its own.
void outsiders_buttons(Pass& pass, const Stay& stay, const Invitation& invitation, Invitation::Reach& reach, Box box);
// For an opening that has failed.
void run_router_trouble(Pass& pass, const Stay& stay, const Invitation& invitation);

}  // namespace mazechase::view
