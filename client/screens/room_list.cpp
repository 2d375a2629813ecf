#include "client/screens/room_list.hpp"

#include <fmt/format.h>

#include "client/core/room_choice.hpp"
#include "client/match/hud.hpp"
#include "client/screens/frames.hpp"
#include "client/screens/screens.hpp"
#include "common/base/ranges.hpp"

namespace mazechase::view {
namespace {

using Kind = Destination::Kind;

constexpr float kRoomListWidth = 860;
constexpr float kRoomRowHeight = 62;

std::string describe(const wire::RoomSummary& room) {
  if (room.rules.empty()) return "Nobody is here yet";
  return fmt::format("{} · {} · {} of 8 {}{}", title_of(room.mode), title_of(room.rules), room.players,
                     room.playing ? "playing" : "in the lobby",
                     room.spectators > 0 ? fmt::format(" · {} watching", room.spectators) : "");
}

Destination into(const Stay& stay, Kind kind, const std::string& room, const std::string& password = {}) {
  Destination destination = stay.destination;
  destination.kind = kind;
  destination.room = room;
  // One that was needed to browse is the server's, and then no room has its own.
  destination.password = stay.password.empty() ? password : stay.password;
  return destination;
}

void play_now(Pass& pass, const Stay& stay) {
  const wire::RoomSummary* const open = client::best_open_room(stay.room_list.rooms);
  Destination destination = into(stay, Kind::join, open != nullptr ? open->name : stay.room_list.free_name);
  if (open == nullptr) destination.settings.bots = kBotsForCompany;
  pass.replace_with(server_screen(std::move(destination)));
}

// A server's password opens every room on it, so there a room is only kept apart by a name that is hard to hit on.
void open_new_room(Pass& pass, const Stay& stay) {
  constexpr std::size_t kNameLetters = 6;
  wire::Entropy entropy = pass.platform.entropy();
  const std::string secret = wire::new_secret(entropy);
  const std::string name =
      stay.password.empty() ? wire::private_room_name(secret) : wire::random_word(entropy, kNameLetters);
  pass.replace_with(server_screen(into(stay, Kind::join, name, secret)));
}

// The first to come finds a room to choose.
std::vector<wire::RoomSummary> with_main(const wire::RoomList& list) {
  std::vector<wire::RoomSummary> rooms = list.rooms;
  const bool is_listed = !rooms.empty() && wire::room_key(rooms.front().name) == wire::kDefaultRoom;
  if (!is_listed && list.free_name == wire::kDefaultRoom) rooms.insert(rooms.begin(), {list.free_name});
  return rooms;
}

void draw_room(Pass& pass, const Stay& stay, const wire::RoomSummary& room, Rank rank, Box& area) {
  Canvas& canvas = pass.canvas;
  const float button_width = canvas.is_wide() ? 110 : 76;
  const float detail_height = kSmallText * kLineSpacing;
  Box row = area.cut_top(kRoomRowHeight + (canvas.is_tall() ? detail_height : 0), kGap);
  canvas.panel(row, kCard, kRadius);
  row = row.inset(kGap, (kRoomRowHeight - kThumb) / 2);
  // Upright, the description needs the whole width.
  std::optional<Box> detail;
  if (canvas.is_tall()) detail = row.cut_bottom(detail_height);

  const Box watch = row.cut_right(button_width, kTightGap);
  if (pass.ui.button("Play##" + room.name, row.cut_right(button_width, kTightGap), rank))
    pass.replace_with(server_screen(into(stay, Kind::join, room.name)));
  if (pass.ui.button("Watch##" + room.name, watch))
    pass.replace_with(server_screen(into(stay, Kind::watch, room.name)));
  row.cut_left(kTightGap);
  canvas.text(describe(room), detail ? detail->inset(kTightGap, 0) : row.cut_bottom(detail_height),
              {canvas.is_wide() ? kSmallText : kTinyText, kDim});
  canvas.text(room.name, row, {kBodyText + 1});
}

}  // namespace

void RoomList::run(Pass& pass, const Stay& stay) {
  const bool browsing = stay.destination.kind == Kind::browse;
  if (browsing && stay.destination.goal == Destination::Goal::play_now) return play_now(pass, stay);
  const wire::RoomList& list = stay.room_list;
  const bool opens_rooms = browsing && !list.one_room;
  if (opens_rooms && stay.destination.goal == Destination::Goal::new_room) return open_new_room(pass, stay);

  const wire::Address address = wire::parse_address(stay.destination.address);
  const std::string server = address.is_link ? address.web.authority() : address.shortest();
  const Box window = page(pass, browsing ? "Rooms on " + server : "Waiting for the room", kRoomListWidth);
  pass.ui.scrolling("rooms", window, [&](Box& area) {
    if (opens_rooms) {
      Grid shortcuts(area, 2, kRowHeight, kGap);
      if (pass.ui.button("Play now", shortcuts.next())) play_now(pass, stay);
      if (pass.ui.button(stay.password.empty() ? "New private room" : "New room##made up", shortcuts.next()))
        open_new_room(pass, stay);
    } else if (!browsing) {
      pass.canvas.paragraph(
          fmt::format("Nobody is in {} yet. You will see it when its first player arrives. {}",
                      wire::is_private_room(stay.roster.room) ? "this private room" : stay.roster.room,
                      list.rooms.empty() ? "No other room is open." : "These rooms are open now:"),
          area, kNote);
      area.cut_top(kGap);
    }
    Rank rank = Rank::primary;
    for (const wire::RoomSummary& room : browsing ? with_main(list) : list.rooms) {
      draw_room(pass, stay, room, rank, area);
      rank = Rank::plain;
    }
    if (list.left_out > 0)
      pass.canvas.paragraph(fmt::format("Rooms that do not fit in this list: {}.", list.left_out), area, kNote);
    if (opens_rooms) offer_named_room(pass, stay, area);
  });
}

void RoomList::offer_named_room(Pass& pass, const Stay& stay, Box& area) {
  Ui& ui = pass.ui;
  area.cut_top(kGap);
  Grid cells(area, columns_for(pass.canvas), kRowHeight, kGap);
  const bool go = ui.field("Public room", new_room_, cells.next(), {.hint = "its name"});
  if (!ui.button("Open", cells.next()) && !go) return;
  if (new_room_.empty()) return pass.toast("Give the room's name.");
  pass.replace_with(server_screen(into(stay, Kind::join, new_room_)));
}

}  // namespace mazechase::view
