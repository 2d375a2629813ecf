#include "client/screens/invitation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/screens/frames.hpp"
#include "common/base/input_error.hpp"

namespace mazechase::view {
namespace {

using State = wire::Opening::State;

constexpr float kCopyWidth = 96;
constexpr float kOutsidersWidth = 310;
constexpr float kReachWidth = 120;

// The host's word for it comes first: the address that this player used may be one that only works from here.
std::optional<wire::WebRoot> page_of(const wire::PageLocation& page, const std::string& dialled) try {
  if (!page.url.empty()) return wire::parse_web_root(page.url);
  const wire::Address address = wire::parse_address(dialled);
  if (address.is_link) return address.web;
  if (page.port == 0) return std::nullopt;
  return wire::WebRoot{.host = address.host, .port = page.port};
} catch (const InputError&) {
  return std::nullopt;
}

bool is_this_computer(const std::string& host) {
  return host == "localhost" || host == "::1" || host.starts_with("127.");
}

std::string advice_for_a_host(const std::vector<std::string>& addresses, State state) {
  if (state == State::asking) return "Asking the router…";
  if (state == State::open) return "That works from anywhere. If it fails here at home, give the local link.";
  if (addresses.size() == 1) return "That works on your own network.";
  return "That works on your own network. If not, try " + wire::parse_address(addresses[1]).host;
}

void copy_button(Pass& pass, const Invitation& invitation, Box box) {
  if (!pass.ui.button("Copy", box)) return;
  pass.display.copy(invitation.to_copy);
  pass.toast(invitation.link.empty() ? "The address is copied." : "The link is copied.");
}

}  // namespace

Invitation::Invitation(const Stay& stay, Reach reach) {
  if (stay.is_solo()) return;
  const std::vector<std::string> addresses = stay.driver->invitations();
  opening = stay.driver->opening();
  const bool is_open = opening.state == State::open && reach == Reach::widest;
  page = page_of(stay.roster.page, addresses.empty() ? stay.destination.address : addresses.front());
  if (page && is_open) page = wire::WebRoot{.host = opening.host, .port = opening.tcp_port};
  if (page) {
    // A server's password is not this room's to give away.
    const std::string secret = stay.roster.locked ? stay.password : "";
    to_copy = link = page->room_link(stay.roster.room, secret);
    to_show = page->room_link(stay.roster.room) + (secret.empty() ? "" : "#•••");
    advice = "It opens in any browser, on phones too, and in the game under Join.";
  } else if (is_open) {
    to_show = to_copy = wire::Address{opening.host, opening.udp_port}.shortest();
  } else if (!addresses.empty()) {
    to_copy = addresses.front();
    to_show = fmt::format("{}", fmt::join(addresses, "   or   "));
  }
  if (!page && !stay.roster.secret.empty()) {
    to_show = fmt::format("{}/{}#•••", to_copy, stay.roster.room);
    to_copy = fmt::format("{}/{}#{}", to_copy, stay.roster.room, stay.roster.secret);
  }

  if (page && is_this_computer(page->host)) {
    advice = "It works only on this computer. Friends need its address on the network.";
  } else if (!addresses.empty()) {
    advice = advice_for_a_host(addresses, reach == Reach::widest ? opening.state : State::unasked);
  }
}

void outsiders_buttons(Pass& pass, const Stay& stay, const Invitation& invitation, Invitation::Reach& reach, Box box) {
  using Reach = Invitation::Reach;
  if (invitation.opening.state != State::open) {
    reach = Reach::widest;
  } else if (pass.ui.button(reach == Reach::widest ? "Local link" : "Public link",
                            box.cut_right(kReachWidth, kTightGap))) {
    reach = reach == Reach::widest ? Reach::this_network : Reach::widest;
  }
  const bool is_unasked = invitation.opening.state == State::unasked;
  if (!pass.ui.button(is_unasked ? "Invite people outside this network" : "Only this network", box)) return;
  if (is_unasked && stay.password.empty()) pass.toast("The link has a secret now, so send friends the new one.");
  stay.driver->invite_outsiders(is_unasked);
}

void run_router_trouble(Pass& pass, const Stay& stay, const Invitation& invitation) {
  const Answer answer =
      confirm_dialog(pass, {"Friends outside cannot get in", invitation.opening.trouble, "Try again", "Close"});
  if (answer != Answer::none) stay.driver->invite_outsiders(answer == Answer::yes);
}

void draw_invitation_bar(Pass& pass, const Stay& stay, const Invitation& invitation, Invitation::Reach& reach,
                         Box bar) {
  Canvas& canvas = pass.canvas;
  canvas.panel(bar, kCard, kRadius);
  bar = bar.inset(kGap, (bar.h - kThumb) / 2);
  if (stay.is_hosting()) outsiders_buttons(pass, stay, invitation, reach, bar.cut_right(kOutsidersWidth, kTightGap));
  copy_button(pass, invitation, bar.cut_right(kCopyWidth, kGap));
  bar.cut_left(kTightGap);
  Box line = bar.cut_top(kHeadingText + kTightGap);
  line.cut_left(canvas.text("Friends join", line, kNote), kGap);
  canvas.text(invitation.to_show, line, {kHeadingText, kGold});
  canvas.text(invitation.advice, bar, {kTinyText, kDim});
}

void draw_invitation_card(Pass& pass, const Invitation& invitation, QrCode& code, Box card) {
  Canvas& canvas = pass.canvas;
  canvas.panel(card, kCard, kRadius);
  card = card.inset(kGap, kGap);
  if (!invitation.link.empty()) code.draw(canvas, invitation.link, card.cut_left(card.h, kGap));
  copy_button(pass, invitation, card.cut_bottom(kThumb, kTightGap));
  canvas.paragraph("Friends join", card, {kSmallText, kDim});
  canvas.clipped(card, [&] { canvas.paragraph(invitation.to_show, card, {kTinyText + 1, kGold}); });
}

}  // namespace mazechase::view
