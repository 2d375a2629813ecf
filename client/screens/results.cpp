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
constexpr float kMedalsHeight = 44;
constexpr float kNoteHeight = 28;
constexpr float kSideColumnWidth = 190;

std::string verdict(const sim::State& state, const sim::Standings& standings, const std::optional<maze::Medals>& medals,
                    const Cast& cast) {
  if (medals) {
    const auto earned = medals->earned_by(sim::team_score(state));
    return earned ? capitalised(maze::name_of(*earned)) + " medal!" : "Time!";
  }
  if (standings.team) return state.phase == sim::Phase::won ? "Maze cleared!" : "Game over";
  if (!standings.leader) return "A tie";
  return cast.own == sim::SeatSet::only(*standings.leader) ? "You win!"
                                                           : cast.members[*standings.leader].name + " wins";
}

std::string summary_of(const sim::Setup& setup, const sim::Standings& standings) {
  if (!standings.team) return describe(table_of(setup));
  const std::string points = with_commas(standings.team->points);
  if (setup.mode->traits().has_medals) return points + " points";
  return fmt::format("{} points, on level {}", points, standings.team->level);
}

// All three, with those not earned dimmed, so that there is something to come back for.
void draw_medals(Canvas& canvas, const maze::Medals& medals, std::uint32_t score, Box row) {
  constexpr float kMedalSize = 26;
  for (const maze::Medal medal : maze::kMedals) {
    const bool earned = score >= medals.needed_for(medal);
    const std::string points = with_commas(medals.needed_for(medal));
    const Box column = row.column(static_cast<int>(medal), maze::kMedals.size(), 0);
    Box box = Box::around(column.centre(), kMedalSize + kTightGap + canvas.width_of(points, kSmallText) + 1, row.h);
    draw_medal(canvas, box.cut_left(kMedalSize, kTightGap).centre(), kMedalSize,
               colour_of(medal).faded(earned ? 1 : 0.3F));
    canvas.text(points, box, {kSmallText, earned ? kInk : kDim});
  }
}

void draw_standing(Pass& pass, const Stay& stay, const sim::Standing& standing, const sim::State& state, Box row) {
  constexpr float kWinSize = 12;
  const std::uint32_t falls = state.players[standing.seat].falls;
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

  draw_wins(canvas, row, kWinSize, standing.wins, state.wins_needed);
  if (state.wins_needed != 0) row.cut_right(kGap);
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
  const auto medals = maze::medals_for(*picture.setup, state);

  // On a phone's side the buttons stand beside the standings, since there is no room below them.
  const bool buttons_beside = canvas.form() == Form::flat;
  const float list_height = kSummaryHeight + (medals ? kMedalsHeight : 0) +
                            (kStandingHeight + kStandingGap) * static_cast<float>(standings.players.size()) +
                            kNoteHeight;
  const float buttons_height =
      buttons_beside ? kMainButtonHeight + 3 * (kThumb + kTightGap) : kMainButtonHeight + kGap + kRowHeight;
  const float height = buttons_beside ? std::max(list_height, buttons_height) : list_height + buttons_height;
  Box area = dialog(canvas, verdict(state, standings, medals, stay.cast), {kWidth, height}, kGold);
  Box buttons = buttons_beside ? area.cut_right(kSideColumnWidth, kPadding) : area.cut_bottom(buttons_height);

  const std::string summary = summary_of(*picture.setup, standings);
  const float text_size = canvas.is_wide() ? kNoteText : kSmallText;
  canvas.text(summary + (is_new_best ? " · your best yet!" : ""), area.cut_top(kSummaryHeight - kGap, kGap),
              {text_size, is_new_best ? kGood : kDim, Align::centre});
  if (medals) draw_medals(canvas, *medals, sim::team_score(state), area.cut_top(kMedalsHeight - kGap, kGap));
  canvas.text(waiting_note(stay), area.cut_bottom(kNoteHeight), {text_size - 1, kGold, Align::centre});
  ui.scrolling("results", area, [&](Box& list) {
    for (const sim::Standing& standing : standings.players)
      draw_standing(pass, stay, standing, state, list.cut_top(kStandingHeight, kStandingGap));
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
