#include "client/screens/cup/cup_pages.hpp"

#include <fmt/format.h>

#include "client/match/board/effects.hpp"
#include "client/screens/cup/preview.hpp"
#include "client/screens/cup/standings.hpp"
#include "client/screens/lobby/lobby.hpp"

namespace mazechase::view {
namespace {

constexpr Vec kCupPageSize{860, 700};

Element time_to_go(Pass& pass, const RoomModel& room) {
  if (room.is_cup_paused()) return pass.ui.label(tr("Paused"), {kHeadingText, kGold});
  const int seconds = seconds_in(room.picture.value().confirmed.stage_left);
  return when(seconds > 0, drawing({kThumb, kThumb}, [&pass, seconds](Box box) {
                pass.canvas.text(std::to_string(seconds), box, {kHeadingText, kGold, Align::centre});
                draw_dial(pass.canvas, box.centre(), kThumb - 4, 1, kRule);
              }));
}

std::string progress_of(const wire::CupReport& cup) {
  const bool has_begun = ranges::any_of(cup.standings, [](const auto& standing) { return standing.played > 0; });
  return has_begun ? tr("After game {number}", cup.game) : tr("The cup");
}

// Nobody can scroll a television.
Element scrolling_if_near(Pass& pass, const RoomModel& room, const std::string& id, Element content) {
  return growing(room.is_a_screen() ? std::move(content) : pass.ui.scrolling(id, std::move(content)));
}

}  // namespace

void run_cup_break(Pass& pass, const RoomModel& room, const wire::CupReport& cup, Cover& cover) {
  Ui& ui = pass.ui;
  const bool shows_standings = cup.phase == wire::CupReport::Phase::standings;
  ui.enter(shows_standings ? "standings" : "preview");
  pass.status.pace = std::max(pass.status.pace, Pace::gentle);
  const Element words = shows_standings
                            ? column({ui.heading(progress_of(cup), {title_size(pass.canvas)}),
                                      ui.label(tr("{minutes} min to go", cup.minutes_left), {kSmallText, kDim})},
                                     0)
                            : gap_of(0);
  const Element menu =
      ui.corner_button({"menu", [&] { cover = RoomMenu::open(pass, room); }}, {shapes::menu}, tr("Menu"));
  const Element bar =
      row({flexible(words), centred(time_to_go(pass, room), kAnyWidth),
           centred(when(room.may_talk() && !room.is_in_line(),
                        ui.corner_button({"talk", [&] { cover = TalkWheel(); }}, {shapes::speech}, tr("Talk"))),
                   kThumb),
           centred(when(!room.is_a_screen(), menu), kThumb)},
          kTightGap);
  const Element body = shows_standings ? scrolling_if_near(pass, room, "standings", cup_table(pass, room, cup))
                                       : growing(game_preview(pass, room));
  const auto go_on = [&] { pass.ask(wire::RunCup{wire::RunCup::Action::resume}); };
  const Element footer = cup.paused && room.may_run_cup() && !room.is_a_screen()
                             ? ui.button({"go on", go_on, Rank::primary}, tr("Go on"))
                             : when(shows_standings, line_button(pass, room, cover));
  ui.show(column({bar, body, footer}, kTightGap), page_area(pass.canvas, kCupPageSize));
}

bool run_ceremony(Pass& pass, const RoomModel& room, const wire::CupReport& cup) {
  constexpr Vec kLeastFigure{110, 52};
  constexpr Vec kFigure{150, 110};
  Ui& ui = pass.ui;
  ui.enter("ceremony");
  const bool moves = (room.is_a_screen() || pass.display.has_focus()) && !pass.settings.is_calm();
  if (moves) pass.status.pace = std::max(pass.status.pace, Pace::ambient);
  bool stays = !pass.event.is_back();
  const auto save = [&] {
    const std::string name = pass.platform.local_time(pass.platform.seconds_since_1970(), "mazechase-cup-%Y-%m-%d.png");
    pass.toast(pass.platform.hand_out(name, picture_of_cup(pass, cup)));
  };
  const Vec figure =
      pass.canvas.form() == Form::flat && (!room.is_a_screen() || cup.standings.size() > 12) ? kLeastFigure : kFigure;
  const Element champions = drawing(kLeastFigure, figure, [&](Box box) {
    draw_champions(pass.canvas, box, cup, pass.settings.palette(), moves ? pass.seconds() : 0);
  });
  const Element verdict = ui.heading(
      champions_in_words(cup), {room.is_a_screen() ? kTitleText - 4 : title_size(pass.canvas), kGold, Align::centre});
  const Element buttons = spread({ui.button({"picture", save}, tr("Save picture")),
                                  ui.button({"lobby", [&] { stays = false; }, Rank::primary}, tr("Lobby"))},
                                 kTightGap);
  const Element top =
      pass.canvas.is_tall() ? column({champions, verdict}, 0) : row({champions, flexible(centred(verdict, kAnyWidth))});
  // A crowd needs all of a big screen's height, and has its phones.
  const bool has_buttons = !room.is_a_screen() || (room.is_owner() && cup.standings.size() <= 16);
  ui.show(
      column({top, scrolling_if_near(pass, room, "ceremony", cup_table(pass, room, cup)), when(has_buttons, buttons)},
             kTightGap),
      page_area(pass.canvas, kCupPageSize));
  if (!stays) ui.ignore_event();
  return stays;
}

}  // namespace mazechase::view
