#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/view/board.hpp"
#include "client/view/effects.hpp"
#include "client/view/figures.hpp"
#include "client/view/screens/screens.hpp"
#include "client/view/screens/visit.hpp"
#include "client/view/steering.hpp"
#include "common/sim/catalog.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/step.hpp"

namespace mazechase::view {
namespace {

constexpr int kBotsForCompany = 3;

void draw_invitation(Pass& pass, const Visit& visit, Box row) {
  const std::vector<std::string> addresses = visit.link->invitations();
  if (addresses.empty()) return;
  pass.canvas.panel(row, kCard, 14);
  row = row.inset(10, 10);
  if (pass.ui.button("Copy", row.cut_right(96, 10))) {
    pass.display.copy(addresses.front());
    pass.toast("The address is copied.");
  }
  row.cut_left(8);
  Box line = row.cut_top(25);
  line.cut_left(pass.canvas.text("Friends on your network join", line, {17, kDim}), 10);
  pass.canvas.text(fmt::format("{}", fmt::join(addresses, "   or   ")), line, {20, kGold});
  pass.canvas.text(
      "For friends elsewhere, forward that UDP port on your router (26420 if none is shown), and give them your public "
      "address.",
      row, {12, kDim});
}

void draw_seat(Pass& pass, const Visit& visit, const wire::RosterEntry& entry, Box row) {
  Canvas& canvas = pass.canvas;
  const Colour colour = pass.settings.palette().of(entry.seat);
  const sim::SeatSet own = visit.cast.own;
  canvas.panel(row, kCard, 12);
  if (entry.yours) canvas.panel(row, colour, 12, 1.5F);
  draw_runner(canvas, {row.cut_left(56).centre(), 32}, entry.seat, colour);
  row = row.inset(0, 6);
  row.cut_right(8);

  const int place = (own & sim::SeatSet::first(sim::index(entry.seat))).size();
  if (entry.yours ? place > 0 : visit.is_own(&wire::RosterEntry::owner) && !entry.house_bot) {
    if (pass.ui.icon_button(fmt::format("remove {}", sim::index(entry.seat)), {Shape::cross},
                            row.cut_right(row.h, 4)) &&
        !pass.event.repeat)
      entry.yours ? visit.request(wire::GiveUpSeat{entry.seat}) : visit.request(wire::RemovePlayer{entry.seat});
  }
  if (entry.ready && !entry.house_bot) {
    canvas.text("Ready", row.cut_right(58), {15, kGood});
    canvas.sprite({Shape::tick}, row.cut_right(24).centre(), 15, kGood);
  }
  std::string remark = entry.stand_in ? "away" : visit.cast.members[entry.seat].remark;
  if (entry.yours)
    remark = "you · " + Steering(own.size(), pass.display.pads()).describe(place, pass.settings.keys, pass.display);
  Box top = row.cut_top(remark.empty() ? row.h : row.h * 0.58F);
  top.cut_right(26);
  const float width = canvas.text(entry.name, top, {17, colour});
  if (entry.owner && visit.plan.kind != Plan::Kind::solo)
    canvas.sprite({Shape::crown}, {top.x + width + 16, top.centre().y}, 15, kGold);
  canvas.text(remark, row, {12, kDim});
}

void draw_roster(Pass& pass, const Visit& visit, Box area) {
  const float height = (area.h + 6) / sim::kMaxSeats - 6;
  for (const wire::RosterEntry& entry : visit.roster.players) draw_seat(pass, visit, entry, area.cut_top(height, 6));
  for (std::size_t seat = visit.roster.players.size(); seat < sim::kMaxSeats; ++seat) {
    const Box row = area.cut_top(height, 6);
    pass.canvas.panel(row, kNight.mixed(kCard, 0.5F), 12);
    pass.canvas.text("free seat", row.inset(56, 0), {13, kDim.faded(0.45F)});
  }
}

void choose_match(Pass& pass, const Visit& visit, Box& area) {
  const wire::RoomSettings& now = visit.roster.settings;
  const bool owner = visit.is_own(&wire::RosterEntry::owner);
  const auto choice = [&](const char* label, const std::string& value) {
    return pass.ui.choice(label, capitalised(value), area.cut_top(42, 6), owner);
  };
  wire::RoomSettings change;
  if (const int step = choice("Mode", now.mode)) {
    change.mode = stepped(sim::mode_names(), now.mode, step);
    // Nobody wants to be their own only rival.
    if (visit.roster.players.size() == 1 && !sim::mode_named(change.mode).traits().one_team)
      change.bots = kBotsForCompany;
  }
  if (const int step = choice("Rules", now.rules)) change.rules = stepped(sim::rule_set_names(), now.rules, step);
  const bool is_usual = now.maze == wire::kDefaultMaze && visit.picture;
  if (const int step = choice("Maze", is_usual ? visit.picture->setup->course.name + " (usual)" : now.maze);
      step != 0 && !visit.roster.mazes.empty())
    change.maze = stepped(visit.roster.mazes, now.maze, step);
  const int bots = now.bots.value_or(0);
  if (const int step = choice("Bots", bots == 0 ? "none" : std::to_string(bots)))
    change.bots = (bots + step + sim::kMaxSeats) % sim::kMaxSeats;
  const std::string strength(bot::name_of(now.bot_strength.value_or(bot::Strength::normal)));
  if (const int step = choice("Bot strength", strength))
    change.bot_strength = bot::strength_named(stepped(bot::kStrengthNames, strength, step));
  if (change != wire::RoomSettings{}) visit.request(change);
}

void draw_preview(Pass& pass, const client::Picture& picture, Box area) {
  const client::Picture opening{picture.setup, {}, sim::opening(*picture.setup, picture.confirmed.state.seated)};
  const BoardPlace place(opening.maze(), area, pass.canvas.scale());
  draw_board(pass.canvas, place, opening, {}, pass.settings, {});
}

}  // namespace

std::string waiting_note(const Visit& visit) {
  const sim::Timer patience = visit.picture ? visit.picture->confirmed.stage_left : sim::Timer();
  if (patience.running()) return fmt::format("Starts in {} s, or when all are ready", seconds_in(patience));
  return visit.roster.spectators > 0 ? fmt::format("{} watching", visit.roster.spectators) : "";
}

void ready_button(Pass& pass, const Visit& visit, Box box, const std::string& to_start, const std::string& to_wait) {
  const bool ready = visit.is_own(&wire::RosterEntry::ready);
  const int seats = visit.cast.own.size();
  if (!pass.ui.button(seats == 0 ? kTakeASeat : ready ? to_wait : to_start, box, Ui::Rank::primary)) return;
  if (seats == 0) return visit.take_seat(pass.settings);
  if (!ready && !Steering(seats, pass.display.pads()).has_enough_devices())
    return pass.toast("The keyboard steers only two players. Connect a controller, or remove a player.");
  visit.request(wire::SetReady{!ready});
}

bool run_lobby(Pass& pass, const Visit& visit) {
  Ui& ui = pass.ui;
  const sim::SeatSet own = visit.cast.own;
  draw_backdrop(pass.canvas);
  Box area = Box::around(pass.canvas.whole().centre(), 960, 676);
  Box top = area.cut_top(44, 14);
  pass.canvas.text(waiting_note(visit), top.cut_right(400), {17, kGold, Align::right});
  const std::string heading =
      visit.plan.kind == Plan::Kind::solo ? "Play" : (own.empty() ? "Watching room " : "Room ") + visit.roster.room;
  top.cut_left(pass.canvas.text(heading, top, {32}), 14);
  if (visit.roster.locked || (visit.plan.kind == Plan::Kind::host && !visit.plan.password.empty()))
    pass.canvas.sprite({Shape::lock}, top.cut_left(22).centre(), 22, kGold);
  if (visit.plan.kind == Plan::Kind::host) draw_invitation(pass, visit, area.cut_top(62, 14));

  Box buttons = area.cut_bottom(54, 16);
  draw_roster(pass, visit, area.column(0, 2, 24));
  Box right = area.column(1, 2, 24);
  choose_match(pass, visit, right);
  if (visit.picture) draw_preview(pass, *visit.picture, right.inset(0, 4));

  ready_button(pass, visit, buttons.column(0, 2, 24), visit.is_alone() ? "Start" : "I am ready", "Not ready");
  buttons = buttons.column(1, 2, 24);
  if (!own.empty() && ui.button("Add player", buttons.column(0, 3, 8))) visit.request(wire::TakeSeat{});
  if (ui.button("How to play", buttons.column(1, 3, 8))) pass.open(help_screen(visit.roster.settings.mode));
  return ui.button("Leave", buttons.column(2, 3, 8));
}

}  // namespace mazechase::view
