#include "client/screens/room/invitation_card.hpp"

namespace mazechase::view {

Element InvitationCard::card(Pass& pass, const RoomModel& room) {
  Ui& ui = pass.ui;
  const Invitation invitation(room, reach_);
  if (invitation.is_empty()) return {};
  const auto copy = [&pass, invitation] {
    pass.copy(invitation.to_copy, invitation.link.empty() ? "The address is copied." : "The link is copied.");
  };
  const auto share = [&pass, invitation] { pass.display.share(invitation.to_copy); };
  // It is read from across a table.
  const float side = pass.canvas.is_wide() ? 185 : 130;
  const Element code =
      drawing({side, side}, [this, &pass, link = invitation.link](Box box) { code_.draw(pass.canvas, link, box); });
  const bool is_wide = pass.canvas.is_wide();
  const Element outsiders = when(room.is_hosting(), outsiders_buttons(pass, room));
  const Element words =
      column({ui.label("Friends join", {kNoteText}), growing(ui.text(invitation.advice, {kTinyText, kDim})),
              spread({when(pass.display.can_share() && !invitation.link.empty(), ui.button({"share", share}, "Share")),
                      ui.button({"copy", copy}, "Copy")},
                     kTightGap),
              when(is_wide, outsiders)},
             kTightGap);
  const Element link = ui.label(invitation.to_show, {is_wide ? kNoteText : kSmallText, kGold});
  return ui.panel(
      padded(column({row({when(!invitation.link.empty(), code), flexible(words)}), link, when(!is_wide, outsiders)},
                    kTightGap),
             {kGap, kGap}));
}

Element InvitationCard::outsiders_buttons(Pass& pass, const RoomModel& room) {
  using Reach = Invitation::Reach;
  using State = wire::Opening::State;
  const bool is_unasked = room.opening.state == State::unasked;
  const auto toggle_opening = [this, &pass, &room, is_unasked] {
    if (is_unasked && room.password.empty()) pass.toast("The link has a secret now, so send friends the new one.");
    pass.ask(InviteOutsiders{is_unasked});
    reach_ = Reach::widest;
  };
  const auto toggle_reach = [this] { reach_ = reach_ == Reach::widest ? Reach::this_network : Reach::widest; };
  return spread({pass.ui.button({"outsiders", toggle_opening},
                                is_unasked ? "Invite people outside this network" : "Only this network"),
                 when(room.opening.state == State::open,
                      pass.ui.button({"reach", toggle_reach}, reach_ == Reach::widest ? "Local link" : "Public link"))},
                kTightGap);
}

void InvitationCard::run_router_trouble(Pass& pass, const RoomModel& room) {
  const Answer answer =
      confirm_dialog(pass, {"Friends outside cannot get in", room.opening.trouble, "Try again", "Close"});
  if (answer != Answer::none) pass.ask(InviteOutsiders{answer == Answer::yes});
}

}  // namespace mazechase::view
