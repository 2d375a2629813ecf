#include <fmt/format.h>

#include "client/view/screens/screens.hpp"
#include "client/view/screens/visit.hpp"

namespace mazechase::view {
namespace {

constexpr int kShown = 7;

std::string describe(const wire::RoomSummary& room) {
  if (room.locked) return "Needs a password";
  if (room.rules.empty()) return "Nobody is here yet";
  return fmt::format("{} · {} · {} of 8 {}{}", capitalised(room.mode), capitalised(room.rules), room.players,
                     room.playing ? "playing" : "in the lobby",
                     room.spectators > 0 ? fmt::format(" · {} watching", room.spectators) : "");
}

}  // namespace

void RoomList::run(Pass& pass, const Visit& visit) {
  Ui& ui = pass.ui;
  const bool browsing = visit.plan.kind == Plan::Kind::browse;
  const auto enter = [&](Plan::Kind kind, const std::string& room, const std::string& password = {}) {
    Plan plan = visit.plan;
    plan.kind = kind;
    plan.room = room;
    if (plan.password.empty()) plan.password = password;
    pass.replace_with(server_screen(std::move(plan)));
  };
  Box area = page(pass, browsing ? "Rooms on " + visit.plan.address : "Waiting for the room to open", 860);
  std::vector<wire::RoomSummary> rooms = visit.rooms;
  if (browsing) {
    const auto main = std::ranges::find(rooms, wire::kDefaultRoom, &wire::RoomSummary::name);
    if (main == rooms.end())
      rooms.insert(rooms.begin(), {std::string(wire::kDefaultRoom)});
    else
      std::rotate(rooms.begin(), main, main + 1);
  } else {
    pass.canvas.paragraph(
        fmt::format("Nobody is in {} yet. You will see it when its first player arrives. {}", visit.roster.room,
                    rooms.empty() ? "No other room is open." : "These rooms are open now:"),
        area, {17, kDim});
    area.cut_top(12);
  }

  const int count = static_cast<int>(rooms.size());
  ui.scroll("##room ", count, kShown, first_, {area.x + area.w + 10, area.y, 5, kShown * 70.F});
  Box bottom = area.cut_bottom(50);
  for (int index = first_; index < std::min(count, first_ + kShown); ++index) {
    const wire::RoomSummary& room = rooms[index];
    Box row = area.cut_top(62, 8);
    pass.canvas.panel(row, kCard, 14);
    row = row.inset(9, 9);
    const Box watch = row.cut_right(110, 8);
    const Ui::Rank rank = index == 0 ? Ui::Rank::primary : Ui::Rank::plain;
    if (ui.button(fmt::format("Play##room {}", index), row.cut_right(110, 8), rank)) enter(Plan::Kind::join, room.name);
    if (ui.button(fmt::format("Watch##room {}", index), watch)) enter(Plan::Kind::watch, room.name);
    row.cut_left(9);
    if (room.locked) pass.canvas.sprite({Shape::lock}, row.cut_left(22, 10).centre(), 20, kGold);
    pass.canvas.text(room.name, row.cut_top(25), {19});
    pass.canvas.text(describe(room), row, {14, kDim});
  }

  if (!browsing) return;
  const Box open = bottom.cut_right(128, kGap);
  bool go = ui.field("New room", new_room_, bottom.column(0, 2, kGap), {"its name"});
  if (visit.plan.password.empty())
    go = ui.field("Password", new_password_, bottom.column(1, 2, kGap), {"none", 64, true}) || go;
  if (!ui.button("Open", open) && !go) return;
  new_room_.empty() ? pass.toast("Give the new room a name.") : enter(Plan::Kind::join, new_room_, new_password_);
}

}  // namespace mazechase::view
