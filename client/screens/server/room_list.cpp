#include "client/screens/server/room_list.hpp"

#include <fmt/format.h>

#include "client/core/room_choice.hpp"
#include "client/match/hud/hud.hpp"
#include "client/screens/screens.hpp"
#include "client/shell/frames.hpp"
#include "common/base/ranges.hpp"
#include "common/protocol/words/meanings.hpp"

namespace mazechase::view {
namespace {

using Kind = Destination::Kind;

constexpr float kRoomListWidth = 860;

std::string describe(const wire::RoomSummary& room) {
  if (room.rules.empty()) return tr("Nobody is here yet");
  return dotted(
      {wire::title_of_game(room.mode), wire::meaning_of_rules(room.rules),
       room.playing ? tr("{players} of 8 playing", room.players) : tr("{players} of 8 in the lobby", room.players),
       room.spectators > 0 ? tr("{people} watching", room.spectators) : ""});
}

Destination into(const RoomModel& model, Kind kind, const std::string& room, const std::string& password = {}) {
  Destination destination = model.destination;
  destination.kind = kind;
  destination.room = room;
  // One that was needed to browse is the server's, and then no room has its own.
  destination.password = model.password.empty() ? password : model.password;
  return destination;
}

void play_now(const Frame& frame, const RoomModel& model) {
  const wire::RoomSummary* const open = client::best_open_room(model.room_list.rooms);
  Destination destination = into(model, Kind::join, open != nullptr ? open->name : model.room_list.free_name);
  if (open == nullptr) destination.settings.bots = kBotsForCompany;
  frame.replace_with(server_screen(std::move(destination)));
}

// A server's password opens every room on it, so there a room is only kept apart by a name that is hard to hit on.
void open_new_room(const Frame& frame, const RoomModel& model) {
  constexpr std::size_t kNameLetters = 6;
  wire::Entropy entropy = frame.platform.entropy();
  const std::string secret = wire::new_secret(entropy);
  const std::string name =
      model.password.empty() ? wire::private_room_name(secret) : wire::random_word(entropy, kNameLetters);
  frame.replace_with(server_screen(into(model, Kind::join, name, secret)));
}

// The first to come finds a room to choose.
std::vector<wire::RoomSummary> with_main(const wire::RoomList& list) {
  std::vector<wire::RoomSummary> rooms = list.rooms;
  const bool is_listed = !rooms.empty() && wire::room_key(rooms.front().name) == wire::kDefaultRoom;
  if (!is_listed && list.free_name == wire::kDefaultRoom) rooms.insert(rooms.begin(), {list.free_name});
  return rooms;
}

Element listed_room(Pass& pass, const RoomModel& model, const wire::RoomSummary& room, Rank rank) {
  Ui& ui = pass.ui;
  const auto enter = [&](Kind kind) {
    return [&pass, &model, kind, name = room.name] { pass.replace_with(server_screen(into(model, kind, name))); };
  };
  const std::string play = room.players < sim::kMaxSeats ? tr("Play") : tr("Get in line");
  const Element buttons = spread(
      {ui.button(
           {.id = "play " + room.name, .on_press = enter(Kind::join), .rank = rank, .name = dotted({play, room.name})},
           play),
       ui.button({.id = "watch " + room.name, .on_press = enter(Kind::watch), .name = dotted({tr("Watch"), room.name})},
                 tr("Watch"))},
      kTightGap);
  const Element words = column({ui.label(room.name), ui.text(describe(room), {kSmallText, kDim})}, 0);
  return ui.panel(padded(row({growing(words, 100), growing(centred(buttons, kRoomListWidth))}), {kGap, kTightGap}));
}

}  // namespace

void RoomList::pursue_goal(const Frame& frame, const RoomModel& model) {
  if (model.destination.kind != Kind::browse) return;
  if (model.destination.goal == Destination::Goal::play_now) play_now(frame, model);
  if (model.destination.goal == Destination::Goal::new_room && !model.room_list.one_room) open_new_room(frame, model);
}

void RoomList::run(Pass& pass, const RoomModel& model) {
  Ui& ui = pass.ui;
  const wire::RoomList& list = model.room_list;
  const bool browsing = model.destination.kind == Kind::browse;
  const bool opens_rooms = browsing && !list.one_room;
  Elements body;
  if (opens_rooms) {
    body.push_back(spread({ui.button({"play now", [&] { play_now(pass, model); }}, tr("Play now")),
                           ui.button({"new room", [&] { open_new_room(pass, model); }},
                                     model.password.empty() ? tr("New private room") : tr("New room"))}));
  } else if (!browsing) {
    const Message nobody =
        wire::is_private_room(model.roster.room)
            ? msg("Nobody is in this private room yet. You will see it when its first player arrives.")
            : msg("Nobody is in {room} yet. You will see it when its first player arrives.", model.roster.room);
    const Message others = list.rooms.empty() ? msg("No other room is open.") : msg("These rooms are open now:");
    body.push_back(ui.text(translated(sentences(nobody, others)), kNote));
  }
  Rank rank = Rank::primary;
  for (const wire::RoomSummary& room : browsing ? with_main(list) : list.rooms)
    body.push_back(listed_room(pass, model, room, std::exchange(rank, Rank::plain)));
  if (list.left_out > 0)
    body.push_back(ui.text(tr("Rooms that do not fit in this list: {rooms}.", list.left_out), kNote));
  if (opens_rooms) body.push_back(offer_named_room(pass, model));

  const wire::Address address = wire::parse_address(model.destination.address);
  const std::string server = address.is_link ? address.web.authority() : address.shortest();
  if (!show_page(pass, {.id = "rooms",
                        .heading = browsing ? tr("Rooms on {server}", server) : tr("Waiting for the room"),
                        .width = kRoomListWidth,
                        .body = column(body)}))
    pass.close();
}

Element RoomList::offer_named_room(Pass& pass, const RoomModel& model) {
  const auto open = [&] {
    if (new_room_.empty()) return pass.toast(tr("Give the room's name."));
    pass.replace_with(server_screen(into(model, Kind::join, new_room_)));
  };
  return row({growing(pass.ui.field({"room name", open}, tr("Public room"), new_room_,
                                    {.hint = tr_in("a hint in the field for a room's name", "its name")}),
                      3),
              growing(pass.ui.button({"open", open}, tr("Open")))});
}

}  // namespace mazechase::view
