#include "client/screens/results.hpp"

#include <fmt/format.h>

#include "client/match/hud.hpp"
#include "client/screens/frames.hpp"
#include "client/screens/lobby.hpp"
#include "common/base/ranges.hpp"
#include "common/sim/mode.hpp"

namespace mazechase::view {
namespace {

constexpr float kWidth = 560;
constexpr float kStandingHeight = 40;
constexpr float kStandingGap = 4;
constexpr float kSummaryHeight = 34;
constexpr float kNoteHeight = 28;
constexpr float kSideColumnWidth = 190;

std::string verdict(const sim::State& state, const sim::Standings& standings, const Cast& cast) {
  if (standings.team) return state.phase == sim::Phase::won ? "Maze cleared!" : "Game over";
  if (!standings.leader) return "A tie";
  return cast.own == sim::SeatSet::only(*standings.leader) ? "You win!"
                                                           : cast.members[*standings.leader].name + " wins";
}

void draw_standing(Pass& pass, const Stay& stay, const sim::Standing& standing, std::uint32_t falls, Box row) {
  constexpr float kRankWidth = 20;
  constexpr float kFigureSize = 26;
  constexpr float kFigureWidth = 110;
  constexpr float kTickSize = 16;
  Canvas& canvas = pass.canvas;
  const sim::Seat seat = standing.seat;
  const Colour colour = pass.settings.palette().of(seat);
  canvas.panel(row, kNight.faded(0.6F), kGap);
  if (stay.cast.own.has(seat)) canvas.panel(row, colour, kGap, 1.5F);
  row = row.inset(kRadius, 0);
  canvas.text(std::to_string(standing.rank), row.cut_left(kRankWidth), {kNoteText, standing.rank == 1 ? kGold : kDim});
  draw_runner(canvas, {row.cut_left(kFigureSize + kTightGap, kTightGap).centre(), kFigureSize}, seat, colour);

  const std::string points = with_commas(standing.points);
  canvas.text(points, row.cut_right(canvas.is_wide() ? kFigureWidth : canvas.width_of(points, kHeadingText)),
              {kHeadingText, kInk, Align::right});
  if (canvas.is_wide())
    canvas.text(falls == 0 ? "never caught" : fmt::format("caught {}×", falls), row.cut_right(kFigureWidth),
                {kTinyText + 1, kDim, Align::right});
  const auto entry = ranges::find(stay.roster.players, seat, &wire::RosterEntry::seat);
  if (entry != stay.roster.players.end() && entry->ready && !entry->house_bot)
    canvas.sprite({shapes::tick}, row.cut_right(kTickSize + kGap).centre(), kTickSize, kGood);
  const bool gone = stay.cast.gone.has(seat);
  canvas.text(stay.cast.members[seat].name + (gone ? " (left)" : ""), row, {kBodyText, gone ? kDim : colour});
}

}  // namespace

AfterResults run_results(Pass& pass, const Stay& stay, bool is_new_best) {
  Canvas& canvas = pass.canvas;
  Ui& ui = pass.ui;
  const client::Picture& picture = stay.picture.value();
  const sim::State& state = picture.confirmed.state;
  const sim::Standings standings = picture.setup->mode->standings(state);

  // On a phone's side the buttons stand beside the standings, since there is no room below them.
  const bool buttons_beside = canvas.form() == Form::flat;
  const float list_height =
      kSummaryHeight + (kStandingHeight + kStandingGap) * static_cast<float>(standings.players.size()) + kNoteHeight;
  const float buttons_height =
      buttons_beside ? kMainButtonHeight + 3 * (kThumb + kTightGap) : kMainButtonHeight + kGap + kRowHeight;
  const float height = buttons_beside ? std::max(list_height, buttons_height) : list_height + buttons_height;
  Box area = dialog(canvas, verdict(state, standings, stay.cast), {kWidth, height}, kGold);
  Box buttons = buttons_beside ? area.cut_right(kSideColumnWidth, kPadding) : area.cut_bottom(buttons_height);

  const std::string summary =
      standings.team ? fmt::format("{} points, on level {}", with_commas(standings.team->points), standings.team->level)
                     : describe(table_of(*picture.setup));
  const float text_size = canvas.is_wide() ? kNoteText : kSmallText;
  canvas.text(summary + (is_new_best ? " · your best yet!" : ""), area.cut_top(kSummaryHeight - kGap, kGap),
              {text_size, is_new_best ? kGood : kDim, Align::centre});
  canvas.text(waiting_note(stay), area.cut_bottom(kNoteHeight), {text_size - 1, kGold, Align::centre});
  ui.scrolling("results", area, [&](Box& list) {
    for (const sim::Standing& standing : standings.players)
      draw_standing(pass, stay, standing, state.players[standing.seat].falls,
                    list.cut_top(kStandingHeight, kStandingGap));
  });

  ready_button(pass, stay, buttons.cut_top(kMainButtonHeight, buttons_beside ? kTightGap : kGap), "Play again",
               "Waiting for the others");
  Grid others(buttons, buttons_beside ? 1 : 3, buttons_beside ? kThumb : kRowHeight, kTightGap);
  AfterResults choice = AfterResults::stay;
  const bool says_change = stay.is_own(&wire::RosterEntry::owner) && !pass.canvas.is_tall();  // it needs the width
  if (ui.button(says_change ? "Change game" : "Lobby", others.next())) choice = AfterResults::lobby;
  if (ui.button("Save replay", others.next())) stay.request(wire::FetchReplay{});
  if (ui.button("Leave", others.next())) choice = AfterResults::leave;
  return choice;
}

}  // namespace mazechase::view
