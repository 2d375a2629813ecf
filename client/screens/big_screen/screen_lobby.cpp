#include "client/screens/big_screen/screen_lobby.hpp"

#include "client/match/modes/mode_view.hpp"
#include "client/screens/cup/cup_card.hpp"
#include "client/screens/lobby/lobby.hpp"
#include "client/screens/lobby/seat_list.hpp"

namespace mazechase::view {
namespace {

void draw_way_in(Canvas& canvas, Box box, const RoomModel& room, Noticeboard& noticeboard) {
  constexpr float kLineHeight = 44;
  const Invitation invitation(room, Invitation::Reach::this_network);
  canvas.paragraph(room.hides_code           ? tr("Ask for the link")
                   : invitation.link.empty() ? tr("Join in the game")
                                             : tr("Scan to play"),
                   box.cut_top(kLineHeight), {kTitleText, kGold, Align::centre});
  noticeboard.draw_code(canvas, box.cut_top(box.w), room);
  if (room.hides_code) return;
  canvas.paragraph(invitation.to_show, box.cut_top(box.h / 2), {kSmallText, kInk, Align::centre});
  canvas.paragraph(invitation.advice, box, {kTinyText, kDim, Align::centre});
}

// Those with a seat, and then those in line.
void draw_guests(Canvas& canvas, Box box, const RoomModel& room, const Settings& settings) {
  constexpr std::size_t kLongestName = 10;
  const wire::Roster& roster = room.roster;
  const int guests = static_cast<int>(roster.players.size() + roster.line.size());
  if (guests == 0) return canvas.paragraph(tr("Waiting for the first player"), box, kCentredNote);
  const int columns = guests > 12 ? 3 : 2;
  const int rows = (guests + columns - 1) / columns;
  Grid grid(box, columns, std::min(kThumb, box.h / static_cast<float>(rows)) - 2, 2);
  const auto draw_name = [&](Box cell, const std::string& name, wire::PlayerId id, Colour colour) {
    if (roster.screen && roster.screen->remote == id)
      canvas.sprite({shapes::crown}, cell.cut_right(kHeadingText).centre(), kSmallText, kGold);
    canvas.text(text::clean_line(name, kLongestName, text::kMaxNameBytes), cell,
                {std::min(kHeadingText, cell.h * 0.62F), colour});
  };
  for (const wire::RosterEntry& entry : roster.players) {
    Box cell = grid.next();
    const Colour colour = colour_of(entry, settings);
    canvas.panel(cell, kCard, kTightGap);
    cell.cut_right(kTightGap);
    const Placing figure{cell.cut_left(cell.h * 1.1F).centre(), cell.h * (entry.team == sim::Team::none ? 0.7F : 0.5F)};
    draw_team_frame(canvas, figure.centre, figure.size, entry.team, colour);
    draw_runner(canvas, figure, entry.seat, colour);
    if (entry.ready && !entry.house_bot)
      canvas.sprite({shapes::tick}, cell.cut_right(kHeadingText).centre(), kSmallText, kGood);
    draw_name(cell, entry.name, entry.id, colour);
  }
  for (const wire::Waiting& waiter : roster.line) {
    const Box cell = grid.next();
    canvas.panel(cell, kCard, kTightGap, 1);
    draw_name(cell.inset(kTightGap, 0), waiter.name, waiter.id, kDim);
  }
}

}  // namespace

bool run_screen_lobby(Pass& pass, const RoomModel& room, Noticeboard& noticeboard, Cover& cover) {
  constexpr float kCodeSide = 270;
  Ui& ui = pass.ui;
  ui.enter(room.roster.players.empty() ? "empty screen" : "screen lobby");
  Box area = pass.canvas.usable().inset(kPadding, kGap);
  draw_way_in(pass.canvas, area.cut_left(kCodeSide, kPadding), room, noticeboard);

  bool wants_details = false;
  const std::string game = wire::title_of_game(room.roster.settings.mode);
  const Element guests =
      drawing({0, 100}, {0, 300}, [&](Box box) { draw_guests(pass.canvas, box, room, pass.settings); });
  const bool is_a_cup_next = room.roster.settings.cup.value_or(0) > 0;
  std::string note = waiting_note(room);
  // It stands right above the cup's card, so it must say if something else is about to start.
  if (room.stage_left().running() && !is_a_cup_next) note = game + " · " + note;
  const Element buttons = row(
      {growing(ready_button(pass, room, is_a_cup_next ? tr("Start the cup") : tr("Play {game}", game), tr("Starting"))),
       growing(ui.button({"details", [&] { wants_details = true; }}, tr("Games"))),
       ui.icon_button({"menu", [&] { cover = RoomMenu::open(pass, room); }}, {shapes::menu}, tr("Menu"))},
      kTightGap);
  ui.show(column({growing(guests), when(!note.empty(), ui.label(note, {kSmallText, kGold, Align::centre})),
                  cup_card(pass, room),
                  room.is_owner() ? buttons : ui.label(tr("Next: {game}", game), {kHeadingText, kInk, Align::centre})},
                 kTightGap),
          area);
  return wants_details;
}

}  // namespace mazechase::view
