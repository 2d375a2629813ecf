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
constexpr float kLockSize = 20;
constexpr std::size_t kRoomNameLetters = 6;
constexpr std::size_t kSecretLetters = 16;

std::string describe(const wire::RoomSummary& room) {
  if (room.locked) return "Needs a password";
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
  const wire::RoomSummary* const open = client::best_open_room(stay.rooms);
  Destination destination = into(stay, Kind::join, open != nullptr ? open->name : client::unused_room_name(stay.rooms));
  if (open == nullptr) destination.settings.bots = kBotsForCompany;
  pass.replace_with(server_screen(std::move(destination)));
}

// A secret opens the records of every room that it has locked, so each room gets one of its own.
void open_private_room(Pass& pass, const Stay& stay, std::string name = {}) {
  wire::Entropy entropy = pass.platform.entropy();
  if (name.empty()) name = client::random_word(entropy, kRoomNameLetters);
  pass.replace_with(server_screen(into(stay, Kind::join, name, client::random_word(entropy, kSecretLetters))));
}

std::vector<wire::RoomSummary> with_main_first(std::vector<wire::RoomSummary> rooms) {
  const auto main = ranges::find(rooms, std::string(wire::kDefaultRoom), &wire::RoomSummary::name);
  if (main == rooms.end()) {
    rooms.insert(rooms.begin(), {std::string(wire::kDefaultRoom)});
  } else {
    std::rotate(rooms.begin(), main, main + 1);
  }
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
  if (room.locked) canvas.sprite({shapes::lock}, row.cut_left(kLockSize, kGap).centre(), kLockSize, kGold);
  canvas.text(describe(room), detail ? detail->inset(kTightGap, 0) : row.cut_bottom(detail_height),
              {canvas.is_wide() ? kSmallText : kTinyText, kDim});
  canvas.text(room.name, row, {kBodyText + 1});
}

}  // namespace

void RoomList::run(Pass& pass, const Stay& stay) {
  const bool browsing = stay.destination.kind == Kind::browse;
  if (browsing && stay.destination.goal == Destination::Goal::play_now) return play_now(pass, stay);
  if (browsing && stay.destination.goal == Destination::Goal::new_room) return open_private_room(pass, stay);

  const wire::Address address = wire::parse_address(stay.destination.address);
  const std::string server = address.is_link ? address.web.authority() : address.shortest();
  const Box window = page(pass, browsing ? "Rooms on " + server : "Waiting for the room", kRoomListWidth);
  pass.ui.scrolling("rooms", window, [&](Box& area) {
    if (browsing) {
      Grid shortcuts(area, 2, kRowHeight, kGap);
      if (pass.ui.button("Play now", shortcuts.next())) play_now(pass, stay);
      if (pass.ui.button(stay.password.empty() ? "New private room" : "New room##made up", shortcuts.next()))
        open_private_room(pass, stay);
    } else {
      pass.canvas.paragraph(
          fmt::format("Nobody is in {} yet. You will see it when its first player arrives. {}", stay.roster.room,
                      stay.rooms.empty() ? "No other room is open." : "These rooms are open now:"),
          area, kNote);
      area.cut_top(kGap);
    }
    Rank rank = Rank::primary;
    for (const wire::RoomSummary& room : browsing ? with_main_first(stay.rooms) : stay.rooms) {
      draw_room(pass, stay, room, rank, area);
      rank = Rank::plain;
    }
    if (browsing) offer_named_room(pass, stay, area);
  });
}

void RoomList::offer_named_room(Pass& pass, const Stay& stay, Box& area) {
  Ui& ui = pass.ui;
  area.cut_top(kGap);
  Grid cells(area, pass.canvas.is_wide() ? 3 : columns_for(pass.canvas), kRowHeight, kGap);
  const bool go = ui.field("New room", new_room_, cells.next(), {.hint = "its name"});
  if (stay.password.empty()) ui.toggle("Private", is_private_, cells.next());
  if (!ui.button("Open", cells.next()) && !go) return;
  if (new_room_.empty()) return pass.toast("Give the new room a name.");
  if (is_private_) return open_private_room(pass, stay, new_room_);
  pass.replace_with(server_screen(into(stay, Kind::join, new_room_)));
}

}  // namespace mazechase::view
