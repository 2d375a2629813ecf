#include "client/session/invitation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/base/input_error.hpp"

namespace mazechase::view {
namespace {

using State = wire::Opening::State;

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

std::string advice_for_a_host(const std::vector<std::string>& addresses, const wire::Opening& opening) {
  const bool is_a_tunnel = opening.way == wire::Opening::Way::tunnel;
  const State state = opening.state;
  if (state == State::asking) return is_a_tunnel ? tr("Opening the tunnel…") : tr("Asking the router…");
  if (state == State::open && is_a_tunnel)
    return tr("The link works from anywhere, through Cloudflare. Here at home the local link is quicker.");
  if (state == State::open) return tr("The link works from anywhere. If it fails here at home, give the local link.");
  if (addresses.size() == 1) return tr("The link works on your own network.");
  return tr("The link works on your own network. If not, try {address}", wire::parse_address(addresses[1]).host);
}

}  // namespace

Invitation::Invitation(const RoomModel& room, Reach reach) {
  if (room.is_solo()) return;
  const std::vector<std::string>& addresses = room.host_addresses;
  const wire::Opening opening = reach == Reach::widest ? room.opening : wire::Opening();
  const bool is_open = opening.state == State::open;
  const bool is_a_tunnel = opening.way == wire::Opening::Way::tunnel;
  page = page_of(room.roster.page, addresses.empty() ? room.destination.address : addresses.front());
  if (page && is_open) page = wire::WebRoot{.host = opening.host, .port = opening.tcp_port, .secure = is_a_tunnel};
  if (page) {
    // A server's password is not this room's to give away.
    const std::string secret = room.roster.locked ? room.password : "";
    to_copy = link = page->room_link(room.roster.room, secret);
    // Whoever scans a big screen is in front of it.
    if (room.is_a_screen()) link.insert(std::min(link.find('#'), link.size()), "?pad");
    screen_link = to_copy;
    screen_link.replace(page->url().size(), std::string_view("play").size(), "screen");
    to_show = page->room_link(room.roster.room) + (secret.empty() ? "" : "#•••");
    advice = tr("It opens in any browser, on phones too, and in the game under Join.");
  } else if (is_open && is_a_tunnel) {
    // The game takes this link, though the server has no page to give a browser.
    const wire::WebRoot root{.host = opening.host, .port = opening.tcp_port, .secure = true};
    to_copy = root.room_link(room.roster.room, room.password);
    to_show = root.room_link(room.roster.room) + "#•••";
  } else if (is_open) {
    to_show = to_copy = wire::Address{opening.host, opening.udp_port}.shortest();
  } else if (!addresses.empty()) {
    to_copy = addresses.front();
    to_show =
        addresses.size() == 1 ? to_copy : tr_in("two addresses", "{one}   or   {other}", addresses[0], addresses[1]);
  }
  if (!page && !(is_open && is_a_tunnel) && !room.roster.secret.empty()) {
    to_show = fmt::format("{}/{}#•••", to_copy, room.roster.room);
    to_copy = fmt::format("{}/{}#{}", to_copy, room.roster.room, room.roster.secret);
  }

  if (page && is_this_computer(page->host)) {
    advice = tr("It works only on this computer. Friends need its address on the network.");
  } else if (!addresses.empty() && room.roster.page.url.empty()) {
    advice = advice_for_a_host(addresses, opening);
  }
}

}  // namespace mazechase::view
