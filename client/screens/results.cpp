#include "client/screens/results.hpp"

#include <fmt/format.h>

#include "client/match/hud.hpp"
#include "client/match/speech.hpp"
#include "client/screens/frames.hpp"
#include "client/screens/honours.hpp"
#include "client/screens/lobby.hpp"
#include "client/screens/seat_list.hpp"
#include "common/sim/mode.hpp"

namespace mazechase::view {
namespace {

constexpr float kResultsWidth = 860;
constexpr float kHonoursWidth = 300;
constexpr float kPodiumHeight = 150;
constexpr float kPhonePodiumHeight = 116;
constexpr float kStandingHeight = 46;
constexpr float kStandingGap = 4;
constexpr float kSummaryHeight = 34;
constexpr float kMedalsHeight = 44;
constexpr float kResultNoteHeight = 28;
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

// Each of its victims, as a small figure with a count.
void draw_catches(Canvas& canvas, const replay::Deeds& deeds, const Palette& palette, Box& line) {
  constexpr float kFigureSize = 14;
  constexpr float kFigureWidth = 17;
  bool is_first = true;
  for (const sim::Seat victim : sim::kAllSeats) {
    if (deeds.caught[victim] == 0 || line.w < 2 * kFigureWidth) continue;
    if (std::exchange(is_first, false)) line.cut_left(canvas.text("caught", line, {kTinyText, kDim}), 4);
    draw_runner(canvas, {line.cut_left(kFigureWidth).centre(), kFigureSize}, victim, palette.of(victim));
    line.cut_left(canvas.text(std::to_string(deeds.caught[victim]), line, {kTinyText, palette.of(victim)}), 4);
  }
}

class Results {
 public:
  Results(Pass& pass, const Stay& stay, const std::optional<replay::Story>& story)
      : pass_(pass), stay_(stay), story_(story) {}

  AfterResults run(bool is_new_best) {
    // On a phone's side the buttons stand beside the standings, since there is no room below them.
    const bool buttons_beside = canvas_.form() == Form::flat;
    const float buttons_height = kMainButtonHeight + kGap + kRowHeight;
    const float list_height = (kStandingHeight + kStandingGap) * static_cast<float>(standings_.players.size());
    const float honours_height =
        (has_podium() ? podium_height() + kGap : 0) + replay::Story::kMostAwards * kAwardHeight;
    const float body_height = canvas_.is_wide() ? std::max(list_height, honours_height) : list_height + honours_height;
    const float height =
        kSummaryHeight + (medals_ ? kMedalsHeight : 0) + body_height + kResultNoteHeight + buttons_height;
    Box area = dialog(canvas_, verdict(state_, standings_, medals_, stay_.cast), {kResultsWidth, height}, kGold);
    const Box buttons = buttons_beside ? area.cut_right(kSideColumnWidth, kPadding) : area.cut_bottom(buttons_height);

    const float text_size = canvas_.is_wide() ? kNoteText : kSmallText;
    canvas_.text(summary_of(setup_, standings_) + (is_new_best ? " · your best yet!" : ""),
                 area.cut_top(kSummaryHeight - kGap, kGap), {text_size, is_new_best ? kGood : kDim, Align::centre});
    if (medals_) draw_medals(canvas_, *medals_, sim::team_score(state_), area.cut_top(kMedalsHeight - kGap, kGap));
    canvas_.text(waiting_note(stay_), area.cut_bottom(kResultNoteHeight), {text_size - 1, kGold, Align::centre});
    pass_.ui.scrolling("results", area, [&](Box& content) { draw_body(content); });
    return run_buttons(buttons);
  }

 private:
  [[nodiscard]] bool has_podium() const { return standings_.players.size() > 1; }
  [[nodiscard]] float podium_height() const { return canvas_.is_wide() ? kPodiumHeight : kPhonePodiumHeight; }

  void draw_body(Box& list) const {
    Box beside = canvas_.is_wide() ? list.cut_left(kHonoursWidth, kColumnGap) : Box{};
    Box& honours = canvas_.is_wide() ? beside : list;
    if (has_podium()) draw_podium(canvas_, standings_, stay_.cast, palette_, honours.cut_top(podium_height(), kGap));
    for (const sim::Standing& standing : standings_.players)
      draw_standing(standing, list.cut_top(kStandingHeight, kStandingGap));
    if (story_) draw_awards(canvas_, *story_, stay_.cast, palette_, honours);
  }

  void draw_standing(const sim::Standing& standing, Box row) const {
    constexpr float kWinSize = 11;
    constexpr float kRankWidth = 16;
    constexpr float kFigureSize = 26;
    constexpr float kTickSize = 14;
    const sim::Seat seat = standing.seat;
    const Colour colour = palette_.of(seat);
    const wire::RosterEntry* const entry = stay_.entry_of(seat);
    canvas_.panel(row, kNight.faded(0.6F), kGap);
    if (stay_.cast.own.has(seat)) canvas_.panel(row, colour, kGap, 1.5F);
    row = row.inset(kGap, 3);
    canvas_.text(std::to_string(standing.rank), row.cut_left(kRankWidth),
                 {kNoteText, standing.rank == 1 ? kGold : kDim});
    draw_runner(canvas_, {row.cut_left(kFigureSize + kTightGap, kTightGap).centre(), kFigureSize}, seat, colour);

    Box top = row.cut_top(row.h * 0.55F);
    draw_wins(canvas_, top, kWinSize, standing.wins, state_.wins_needed);
    if (state_.wins_needed != 0) top.cut_right(kTightGap);
    top.cut_right(canvas_.text(with_commas(standing.points), top, {kBodyText, kInk, Align::right}), kTightGap);
    if (entry != nullptr && entry->ready && !entry->house_bot)
      canvas_.sprite({shapes::tick}, top.cut_right(kTickSize + kTightGap).centre(), kTickSize, kGood);
    const std::string tally = entry != nullptr ? tally_of(*entry) : "left";
    const float tally_width = canvas_.width_of(tally, kTinyText) + kTightGap;
    top.cut_left(canvas_.text(stay_.cast.members[seat].name, Box(top).cut_left(top.w - tally_width),
                              {kNoteText - 1, entry != nullptr ? colour : kDim}),
                 kTightGap);
    canvas_.text(tally, top, {kTinyText, entry != nullptr ? kGold : kDim});
    draw_record(seat, entry, row);
  }

  void draw_record(sim::Seat seat, const wire::RosterEntry* entry, Box line) const {
    if (const auto says = stay_.cast.members[seat].says) {
      line = line.inset(0, -2);
      return draw_bubble(canvas_, *says, line.cut_left(bubble_width(canvas_, *says, line.h)), palette_.of(seat));
    }
    const std::uint32_t falls = state_.players[seat].falls;
    if (entry != nullptr && entry->stand_in_points > 0) {
      line.cut_right(
          canvas_.text(with_commas(entry->stand_in_points) + " by a stand-in", line, {kTinyText, kSky, Align::right}),
          kTightGap);
    } else if (canvas_.is_wide()) {
      line.cut_right(canvas_.text(falls == 0 ? "never fell" : fmt::format("fell {}×", falls), line,
                                  {kTinyText, kDim, Align::right}),
                     kTightGap);
    }
    if (story_) draw_catches(canvas_, story_->deeds_of(seat), palette_, line);
  }

  [[nodiscard]] AfterResults run_buttons(Box area) const {
    Ui& ui = pass_.ui;
    const bool is_column = canvas_.form() == Form::flat;
    AfterResults choice = AfterResults::stay;
    Box first = area.cut_top(kMainButtonHeight, is_column ? kTightGap : kGap);
    const Box talk = stay_.may_talk() ? first.cut_right(kMainButtonHeight, kTightGap) : Box{};
    ready_button(pass_, stay_, first, "Play again", "Waiting");
    if (stay_.may_talk() && ui.icon_button("Talk", {shapes::speech}, talk)) choice = AfterResults::talk;
    Grid others(area, is_column ? 1 : 3, is_column ? kThumb : kRowHeight, kTightGap);
    const bool says_change = stay_.is_owner() && !canvas_.is_tall();  // it needs the width
    if (ui.button(says_change ? "Change game" : "Lobby", others.next())) choice = AfterResults::lobby;
    if (ui.button("Save replay", others.next())) choice = AfterResults::save;
    if (ui.button("Leave", others.next())) choice = AfterResults::leave;
    return choice;
  }

  Pass& pass_;
  const Stay& stay_;
  const std::optional<replay::Story>& story_;
  Canvas& canvas_ = pass_.canvas;
  const sim::Setup& setup_ = *stay_.picture.value().setup;
  const sim::State& state_ = stay_.picture.value().confirmed.state;
  sim::Standings standings_ = setup_.mode->standings(state_);
  std::optional<maze::Medals> medals_ = maze::medals_for(setup_, state_);
  Palette palette_ = stay_.cast.palette(pass_.settings);
};

}  // namespace

AfterResults run_results(Pass& pass, const Stay& stay, bool is_new_best, const std::optional<replay::Story>& story) {
  return Results(pass, stay, story).run(is_new_best);
}

}  // namespace mazechase::view
