#include "client/screens/daily/run_parts.hpp"

#include <fmt/format.h>

#include "client/screens/lobby/lobby.hpp"
#include "client/screens/lobby/match_choice.hpp"
#include "client/shell/frames.hpp"
#include "common/maze/daily.hpp"
#include "common/maze/daily_twists.hpp"
#include "common/protocol/words/meanings.hpp"
#include "common/sim/names.hpp"

namespace mazechase::view {
namespace {

std::string grade_in_emoji(const wire::Result::Team& run) {
  if (run.medal) return std::string(sim::pick_name(*run.medal, "🥉 ", "🥈 ", "🥇 "));
  std::string stars;
  for (int star = run.targets ? run.targets->stars_for(run.points) : 0; star > 0; --star) stars += "⭐";
  return stars.empty() ? stars : stars + ' ';
}

}  // namespace

std::string place_today(const RoomModel& room) {
  if (!room.daily) return {};
  const std::size_t place = room.daily->place_of(room.roster.daily_player);
  const std::size_t players = room.daily->runs.size();
  return place == players ? "" : tr("Place {place} of {players} today", place + 1, players);
}

Element daily_table(Pass& pass, const RoomModel& room) {
  constexpr std::size_t kAbove = 2;
  constexpr Extent kPlaceWidth{22, 30};
  if (!room.daily || room.daily->runs.empty()) return {};
  Ui& ui = pass.ui;
  const std::size_t own = room.daily->place_of(room.roster.daily_player);
  Elements rows{ui.label(tr("Today's best"), {kSmallText, kGold})};
  for (std::size_t place = 0; place < room.daily->runs.size() && place <= own + 1; ++place) {
    if (place != 0 && place + kAbove < own) continue;
    const DailyTable::Run& run = room.daily->runs[place];
    const TextStyle style{kNoteText - 1, place == own ? kGood : kInk};
    const Element marker = when(place == own, ui.icon(pointing(shapes::arrow, Way::right), kTinyText, kGood,
                                                      tr_in("marks the player's own row", "you")));
    rows.push_back(ui.spoken(row({with_width(ui.label(std::to_string(place + 1), {kSmallText, kDim}), kPlaceWidth),
                                  marker, flexible(ui.label(run.name, style)), ui.label(amount(run.score), style)},
                                 kTightGap)));
  }
  const DailyTable::Run* const above =
      room.destination.rival || room.is_watching() ? nullptr : room.daily->just_above(room.roster.daily_player);
  if (above != nullptr) rows.push_back(ui.text(tr("Next you race {name}.", above->name), {kSmallText, kSky}));
  return on_top_of([&pass](Box box) { pass.canvas.panel(box, kNight.faded(0.6F), kGap); },
                   padded(column(rows, 0), {kGap, kTightGap}));
}

std::string race_verdict(const RoomModel& room, std::uint32_t points) {
  if (!room.rival || room.rival->name.empty()) return {};
  const auto& [name, score] = *room.rival;
  if (points == score) return tr("Level with {name}", name);
  return points > score ? tr("You beat {name} by {points}", name, points - score)
                        : tr("{points} behind {name}", score - points, name);
}

std::string dare(const RoomModel& room, const wire::Result::Team& run) {
  const sim::Setup& setup = *room.picture.value().setup;
  const std::string& maze = setup.course.name;
  std::string lines = maze::is_daily_name(maze) ? tr("mazechase daily {date}", date_in_words(maze::date_of(maze)))
                                                : dotted({"mazechase " + wire::title_of_game(setup.mode->traits().name),
                                                          wire::title_of_maze(room.picture.value().maze().name())});
  if (const maze::DailyTwist* const twist = maze::daily_twist_in(setup))
    lines += " · " + wire::title_of_twist(twist->name);
  lines += '\n' + grade_in_emoji(run) + tr_n("{count} point", "{count} points", run.points);
  // The place is that of the day's best, which this run may not be.
  const std::string place = place_today(room);
  if (room.daily && !place.empty() &&
      room.daily->runs[room.daily->place_of(room.roster.daily_player)].score == run.points)
    lines += " · " + place;
  return room.race_link.empty() ? lines : lines + '\n' + tr("Beat my run: {link}", room.race_link);
}

Element dare_button(Pass& pass, const RoomModel& room, const wire::Result& result) {
  if (!result.team || !result.team->targets || room.is_watching() || room.destination.trial) return {};
  const auto send_lines = [&pass, &room, run = *result.team] {
    if (pass.display.can_share()) return pass.display.share(dare(room, run));
    pass.copy(dare(room, run), tr("It is copied. Paste it into a chat."));
  };
  if (!room.race_link.empty()) return pass.ui.button({"dare", send_lines}, tr("Beat my run"));
  if (maze::is_daily_name(room.picture.value().setup->course.name))
    return pass.ui.button({"dare", send_lines}, tr("Share"));
  return pass.ui.button({"dare", [&pass] { pass.ask(HandOutRun{}); }}, tr("Beat my run"));
}

void run_starting_line(Pass& pass, const RoomModel& room) {
  const maze::DailyTwist* const twist = maze::daily_twist_in(*room.picture.value().setup);
  const std::string words = twist != nullptr ? wire::twist_in_words(twist->name) : "";
  const Page page{.id = "starting line",
                  .heading = room.is_a_daily_run() ? tr("Today's maze") : tr("A race"),
                  .width = 680,
                  .body = column({pass.ui.text(words, {kSmallText, kGold, Align::centre}),
                                  two_columns(daily_table(pass, room), maze_preview(pass, room))}),
                  .below = when(!room.is_watching(), ready_button(pass, room, tr("Start"), tr("Starting")))};
  if (!show_page(pass, page)) pass.close();
}

}  // namespace mazechase::view
