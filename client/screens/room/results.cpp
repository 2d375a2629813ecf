#include "client/screens/room/results.hpp"

#include <fmt/format.h>
#include "client/art/figures.hpp"
#include "client/match/hud/hud.hpp"
#include "client/screens/daily/run_parts.hpp"
#include "client/screens/lobby/lobby.hpp"
#include "client/screens/lobby/seat_list.hpp"
#include "client/screens/room/honours.hpp"

namespace mazechase::view {
namespace {

using wire::Result;

std::string summary_of(const Result& result, const sim::Setup& setup) {
  if (result.ending == Result::Ending::cut_short && !result.team) return tr("The other players have left");
  if (!result.team) return describe(table_of(setup));
  const auto points = result.team->points;
  if (result.team->targets) return tr_n("{count} point", "{count} points", points);
  return tr_n("{count} point, on level {level}", "{count} points, on level {level}", points, result.team->level);
}

// Below bronze, what the next star takes.
Element star_targets(Pass& pass, const Result& result) {
  if (!result.team || !result.team->targets || result.team->medal) return {};
  const maze::Medals& targets = *result.team->targets;
  Elements stars;
  for (int star = 1; star <= maze::kStars; ++star) {
    const bool is_earned = star <= targets.stars_for(result.team->points);
    const Element target =
        row({pass.ui.icon({shapes::star, 0, is_earned ? Finish::solid : Finish::outline}, kHeadingText,
                          is_earned ? kSky : kDim, tr_n("{count} star", "{count} stars", star)),
             pass.ui.label(amount(targets.needed_for_star(star)), {kSmallText, is_earned ? kInk : kDim})},
            kTightGap);
    stars.push_back(pass.ui.spoken(centred(target, target.width.natural)));
  }
  return spread(stars, kTightGap);
}

// All three, with those not earned dimmed, so that there is something to come back for.
Element medal_targets(Pass& pass, const Result& result) {
  constexpr float kMedalSize = 26;
  if (!result.team || !result.team->targets) return {};
  Elements targets;
  for (const maze::Medal medal : maze::kMedals) {
    const bool is_earned = result.team->medal >= medal;
    const Element disc = drawing({kMedalSize, kMedalSize}, [&pass, medal, is_earned](Box box) {
      draw_medal(pass.canvas, box.centre(), kMedalSize, medal, is_earned ? 1 : 0.3F);
      pass.canvas.narrator().say(title_of(medal), box);
    });
    const Element target = row(
        {disc, pass.ui.label(amount(result.team->targets->needed_for(medal)), {kSmallText, is_earned ? kInk : kDim})},
        kTightGap);
    targets.push_back(pass.ui.spoken(centred(target, target.width.natural)));
  }
  return spread(targets, kTightGap);
}

Element figure_of(Pass& pass, const Result::Player& player, float size) {
  return drawing({size, size}, [&, size](Box box) {
    const Colour colour = colour_of(player, pass.settings);
    const float figure = player.team == sim::Team::none ? size : size * 0.65F;
    draw_team_frame(pass.canvas, box.centre(), figure, player.team, colour);
    draw_runner(pass.canvas, {box.centre(), figure}, player.seat, colour);
    if (player.team != sim::Team::none) pass.canvas.narrator().say(title_of(player.team), box);
  });
}

// Its victims as small figures with a count, its falls, and what a stand-in did for it.
Element record_of(Pass& pass, const Result& result, const Result::Player& player) {
  Ui& ui = pass.ui;
  Elements parts{when(!player.catches.empty(),
                      ui.label(tr_in("before the pictures of a player's victims", "caught"), {kTinyText, kDim}))};
  for (const Result::Catches& catches : player.catches) {
    const Result::Player* const victim = result.find(catches.victim);
    if (victim == nullptr) continue;
    parts.push_back(
        ui.spoken(row({figure_of(pass, *victim, kSmallText),
                       ui.label(std::to_string(catches.count), {kTinyText, colour_of(*victim, pass.settings)})},
                      2),
                  fmt::format("{} {}×", victim->name, catches.count)));
  }
  parts.push_back(
      ui.label(player.falls == 0 ? tr("never fell") : tr("fell {times}×", player.falls), {kTinyText, kDim}));
  parts.push_back(when(player.stand_in_points > 0,
                       ui.label(tr("{points} by a stand-in", player.stand_in_points), {kTinyText, kSky})));
  return row(parts, kTightGap);
}

Element standing_of(Pass& pass, const RoomModel& room, const Result& result, const Result::Player& player) {
  constexpr float kWinSize = 11;
  constexpr float kFigureSize = 26;
  Ui& ui = pass.ui;
  const wire::RosterEntry* const entry = room.entry_of(player.id);
  const Colour colour = colour_of(player, pass.settings);
  const Element speech = entry != nullptr ? speech_of(pass, room, *entry) : Element();
  const Element name = row({ui.label(player.name, {kNoteText - 1, entry != nullptr ? colour : kDim}),
                            entry != nullptr ? ui.label(tally_of(*entry), {kTinyText, kGold})
                                             : ui.label(tr_in("a player who has gone", "left"), {kTinyText, kDim})},
                           kTightGap);
  const Element rounds = drawing({width_of_wins(kWinSize, result.rounds_to_win), kWinSize}, [&](Box box) {
    draw_wins(pass.canvas, box, kWinSize, player.rounds, result.rounds_to_win);
  });
  const Element score = column(
      {ui.label(amount(player.points), {kBodyText, kInk, Align::right}), when(result.rounds_to_win > 0, rounds)}, 0);
  const bool is_ready = entry != nullptr && entry->ready && !entry->house_bot;
  const Element line =
      row({ui.label(std::to_string(player.place), {kNoteText, player.place == 1 ? kGold : kDim}),
           figure_of(pass, player, kFigureSize),
           flexible(column({name, speech.is_empty() ? record_of(pass, result, player) : row({speech})}, 0)),
           when(is_ready, ui.icon({shapes::tick}, kSmallText, kGood, tr_in("of a player", "ready"))),
           centred(score, kAnyWidth)},
          kTightGap);
  const auto ground = [&pass, colour, is_own = entry != nullptr && entry->yours](Box box) {
    pass.canvas.panel(box, kNight.faded(0.6F), kGap);
    if (is_own) pass.canvas.panel(box, colour, kGap, 1.5F);
  };
  return ui.spoken(on_top_of(ground, padded(line, {kGap, 3})));
}

Element rivalry(Pass& pass, const RoomModel& room, const Result& result) {
  const std::string place = place_today(room);
  const std::string race = result.team ? race_verdict(room, result.team->points) : "";
  if (place.empty() && race.empty()) return {};
  return column({when(!place.empty(), pass.ui.label(place, {kHeadingText, kGood, Align::centre})),
                 when(!race.empty(), pass.ui.text(race, {kSmallText, kSky, Align::centre}))},
                0);
}

wire::PlayerId only_player_of(const RoomModel& room) {
  return room.places.size() == 1 ? room.entry_of(room.places.front())->id : wire::PlayerId{};
}

}  // namespace

bool run_results(Pass& pass, const RoomModel& room, const Result& result, Cover& cover) {
  Ui& ui = pass.ui;
  const sim::Setup& setup = *room.picture.value().setup;
  const float text_size = pass.canvas.is_wide() ? kNoteText : kSmallText;
  const Element summary = ui.text(dotted({summary_of(result, setup), room.is_new_best ? tr("your best yet!") : ""}),
                                  {text_size, room.is_new_best ? kGood : kDim, Align::centre});
  Elements standings;
  for (const Result::Player& player : result.players) standings.push_back(standing_of(pass, room, result, player));

  bool stays = true;
  const Element lobby = ui.button({"lobby", [&] { stays = false; }},
                                  room.is_owner() && !pass.canvas.is_tall() ? tr("Change game") : tr("Lobby"));
  const Element others =
      room.is_a_screen() ? when(room.is_owner(), lobby)
                         : row({growing(when(!room.is_a_set_run(), lobby)), growing(dare_button(pass, room, result)),
                                growing(ui.button({"save", [&] { pass.ask(SaveReplay{}); }}, tr("Save replay"))),
                                growing(ui.button({"leave", [&] { leave_room(pass, room, cover); }}, tr("Leave")))},
                               kTightGap);
  // Nobody can scroll a television, so a long list goes on in place of the honours.
  Element honours =
      room.is_a_daily_run() ? daily_table(pass, room) : column({podium(pass, result), awards(pass, result)});
  if (constexpr std::size_t kMostRows = 5; room.is_a_screen() && standings.size() > kMostRows) {
    const auto half = standings.begin() + (std::ssize(standings) + 1) / 2;
    honours = column({half, standings.end()}, 4);
    standings.erase(half, standings.end());
  }
  const Element main =
      row({growing(when(!room.is_a_daily_run() || !room.is_watching(),
                        ready_button(pass, room, tr("Play again"), tr_in("for the others to be ready", "Waiting")))),
           talk_button(pass, room, cover)},
          kTightGap);
  show_dialog(pass, {.id = "results",
                     .heading = view_of(*setup.mode).verdict(result, only_player_of(room)),
                     .width = 860,
                     .colour = kGold,
                     .body = column({rivalry(pass, room, result), summary, star_targets(pass, result),
                                     medal_targets(pass, result), two_columns(column(standings, 4), honours)}),
                     .buttons = column({ui.label(waiting_note(room), {text_size - 1, kGold, Align::centre}),
                                        row({growing(main, 2), growing(others)}, kTightGap)},
                                       kTightGap)});
  return stays;
}

}  // namespace mazechase::view
