#include "client/screens/lobby/invitation_card.hpp"

namespace mazechase::view {

Element InvitationCard::card(Pass& pass, const RoomModel& room) {
  Ui& ui = pass.ui;
  const Invitation invitation(room, reach_);
  if (invitation.is_empty()) return {};
  const auto copy = [&pass, invitation] {
    pass.copy(invitation.to_copy, invitation.link.empty() ? tr("The address is copied.") : tr("The link is copied."));
  };
  const auto share = [&pass, invitation] { pass.display.share(invitation.to_copy); };
  // It is read from across a table.
  const float side = pass.canvas.is_wide() ? 185 : 130;
  const Element code =
      drawing({side, side}, [this, &pass, link = invitation.link](Box box) { code_.draw(pass.canvas, link, box); });
  const bool is_wide = pass.canvas.is_wide();
  const Element outsiders = when(room.is_hosting(), outsiders_buttons(pass, room));
  const Element words = column(
      {ui.heading(tr_in("above the link by which they do", "Friends join"), {kNoteText}),
       growing(ui.text(invitation.advice, {kTinyText, kDim})),
       spread({when(pass.display.can_share() && !invitation.link.empty(), ui.button({"share", share}, tr("Share"))),
               ui.button({"copy", copy}, tr("Copy"))},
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
  using Way = wire::Opening::Way;
  const bool is_unasked = room.opening.state == State::unasked;
  const auto toggle_opening = [this, &pass, &room, is_unasked] {
    if (is_unasked && room.password.empty()) pass.toast(tr("The link has a secret now, so send friends the new one."));
    pass.ask(is_unasked ? InviteOutsiders{Way::router} : InviteOutsiders{});
    reach_ = Reach::widest;
  };
  const auto toggle_reach = [this] { reach_ = reach_ == Reach::widest ? Reach::this_network : Reach::widest; };
  const bool is_open = room.opening.state == State::open;
  return column(
      {spread({pass.ui.button({"outsiders", toggle_opening},
                              is_unasked ? tr("Invite people outside this network") : tr("Only this network")),
               when(is_open, pass.ui.button({"reach", toggle_reach},
                                            reach_ == Reach::widest ? tr("Local link") : tr("Public link")))},
              kTightGap),
       when(is_open && room.opening.way == Way::router,
            pass.ui.button({"no luck", [this] { is_asked_for_help_ = true; }}, tr("Nobody gets in?")))},
      kTightGap);
}

void InvitationCard::run_trouble(Pass& pass, const RoomModel& room) {
  using Way = wire::Opening::Way;
  Ui& ui = pass.ui;
  const wire::Opening& opening = room.opening;
  const bool has_failed = opening.state == wire::Opening::State::failed;
  const auto ask_for = [this, &pass](std::optional<Way> way) {
    return [this, &pass, way] {
      is_asked_for_help_ = false;
      pass.ask(InviteOutsiders{way});
    };
  };
  const auto close = [&] {
    is_asked_for_help_ = false;
    if (has_failed) pass.ask(InviteOutsiders{});
  };
  const bool offers_a_tunnel = room.can_tunnel && opening.way == Way::router;
  const std::string other_way =
      offers_a_tunnel
          ? tr("Or use a tunnel, which needs no router. Your friends' traffic then passes through the company "
               "Cloudflare.")
      : room.can_tunnel ? tr("Or a friend might host instead.")
                        : tr("Or install the free program cloudflared, from github.com/cloudflare/cloudflared, and try "
                             "again: it opens a tunnel, which needs no router. Or a friend might host instead.");
  const std::string trouble =
      has_failed ? translated(opening.trouble) : tr("Let the game through this computer's firewall.");
  show_dialog(
      pass,
      {.id = "outside",
       .heading = tr("Friends outside cannot get in"),
       .width = 520,
       .body = column({ui.text(trouble, kCentredNote), ui.text(other_way, {kNoteText, kGold, Align::centre})}),
       .buttons = spread({ui.button({"no", close, Rank::primary}, tr("Close")),
                          ui.button({"yes", ask_for(opening.way)}, tr("Try again")),
                          when(offers_a_tunnel, ui.button({"tunnel", ask_for(Way::tunnel)}, tr("Use a tunnel")))})});
  if (pass.event.is_back()) close();
}

}  // namespace mazechase::view
