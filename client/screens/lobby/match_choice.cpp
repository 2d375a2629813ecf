#include "client/screens/lobby/match_choice.hpp"

#include <fmt/format.h>
#include "client/match/modes/mode_view.hpp"
#include "client/screens/lobby/game_cards.hpp"
#include "common/protocol/words/meanings.hpp"
#include "common/sim/rules/catalog.hpp"
#include "common/sim/step.hpp"
#include "common/text/times.hpp"

namespace mazechase::view {
namespace {

// `change` is told the step.
Element owners_choice(Pass& pass, const RoomModel& room, const std::string& id, const std::string& name,
                      const std::string& value, std::function<wire::RoomSettings(int)> change) {
  if (!room.is_owner()) return pass.ui.choice(id, name, value, nullptr);
  return pass.ui.choice(id, name, value, [&pass, change = std::move(change)](int step) { pass.ask(change(step)); });
}

// One of several, of which the owner picks one.
Element option(Pass& pass, const RoomModel& room, const std::string& id, bool is_chosen, Element content,
               std::function<wire::RoomSettings()> change) {
  if (is_chosen)
    content = on_top_of([&pass](Box box) { pass.canvas.panel(box.inset(3, 3), kGood, kRadius - 3, 1.5F); },
                        std::move(content));
  if (!room.is_owner()) return pass.ui.spoken(pass.ui.panel(std::move(content)));
  const auto pick = [&pass, is_chosen, change = std::move(change)] {
    if (!is_chosen) pass.ask(change());
  };
  return pass.ui.tile({.id = id, .on_press = pick, .is_chosen = is_chosen}, std::move(content));
}

std::string title_of_strength(bot::Strength strength) {
  constexpr std::array kTitles{term_in("the bots' skill", "Easy"), term_in("the bots' skill", "Normal"),
                               term_in("the bots' skill", "Hard")};
  return translated(kTitles[static_cast<std::size_t>(strength)]);
}

sim::State opening_of(const client::Picture& picture) {
  return sim::opening(*picture.setup, picture.confirmed.state.seated);
}

std::string length_in_words(const client::Picture& picture) {
  const sim::State opening = opening_of(picture);
  if (sim::goes_by_rounds(opening))
    return tr_in("how many rounds win the match", "First to {rounds}", opening.wins_needed);
  if (opening.lives != 0) return tr_n("{count} life", "{count} lives", opening.lives);
  const int rounds = picture.setup->mode->rounds(picture.setup->rules);
  return text::minutes_and_seconds(rounds * opening.time_left.left / sim::kTicksPerSecond);
}

}  // namespace

wire::RoomSettings GameChoice::settings_for(const std::string& mode, const RoomModel& room) {
  const sim::Mode& chosen = sim::mode_named(mode);
  wire::RoomSettings change{std::string(chosen.traits().default_rules), mode};
  if (room.roster.settings.cup.value_or(0) > 0) change.cup = 0;
  const int bots = room.roster.settings.bots.value_or(0);
  if (view_of(chosen).is_against_the_clock) {
    bots_set_aside_ = bots;
    change.bots = 0;
    return change;
  }
  const int set_aside = std::exchange(bots_set_aside_, 0);
  if (bots == 0 && set_aside > 0) {
    change.bots = set_aside;
  } else if (room.roster.players.size() == 1 && chosen.traits().needs_rivals) {
    change.bots = kBotsForCompany;
  }
  return change;
}

Element GameChoice::cards(Pass& pass, const RoomModel& room) {
  const std::string chosen = room.roster.settings.cup.value_or(0) > 0 ? "" : room.roster.settings.mode;
  Elements cards;
  for (const std::string& mode : sim::mode_names()) {
    cards.push_back(option(pass, room, "game " + mode, mode == chosen, game_card(pass, mode, mode == chosen),
                           [this, mode, &room] { return settings_for(mode, room); }));
  }
  return spread(cards, kTightGap);
}

Element chosen_game(Pass& pass, const RoomModel& room, std::function<void()> on_press) {
  Ui& ui = pass.ui;
  const Element card = game_card(pass, room.roster.settings.mode, false);
  if (!room.is_owner()) return ui.panel(card);
  const Element arrow = padded(ui.icon(pointing(shapes::chevron, Way::right), kHeadingText, kGold), {kTightGap, 0});
  return ui.tile({"games", std::move(on_press)}, row({flexible(card), arrow}, 0));
}

bool GamesPage::run(Pass& pass, const RoomModel& room) const {
  return show_page(pass, {.id = "games", .heading = tr("Game"), .width = 680, .body = games->cards(pass, room)}) &&
         !pass.ui.was_used();
}

Element length_and_bots(Pass& pass, const RoomModel& room) {
  static constexpr std::array kTeamCounts{0, 2, 3, 4};
  const int teams = room.roster.settings.teams.value_or(0);
  const sim::Length length = room.roster.settings.length.value_or(sim::Length::usual);
  const int bots = room.roster.settings.bots.value_or(0);
  return column(
      {owners_choice(pass, room, "length", tr_in("of a match", "Length"), length_in_words(room.picture.value()),
                     [=](int step) { return wire::RoomSettings{.length = stepped(sim::kLengths, length, step)}; }),
       owners_choice(pass, room, "bots", tr("Bots"),
                     bots == 0 ? tr_in("how many bots or teams", "None") : std::to_string(bots),
                     [=](int step) { return wire::RoomSettings{.bots = stepped_bots(bots, step)}; }),
       when(room.picture.value().setup->mode->traits().has_teams,
            owners_choice(pass, room, "teams", tr("Teams"),
                          teams == 0 ? tr_in("how many bots or teams", "None") : std::to_string(teams),
                          [=](int step) { return wire::RoomSettings{.teams = stepped(kTeamCounts, teams, step)}; }))},
      kTightGap);
}

Element maze_preview(Pass& pass, const RoomModel& room) {
  constexpr Vec kSmallest{130, 130};
  constexpr Vec kLargest{600, 600};
  return drawing(kSmallest, kLargest, [&](Box box) {
    const client::Picture& picture = room.picture.value();
    const client::Picture opening{picture.setup, {}, opening_of(picture)};
    const Cast cast{.members = room.cast.members};
    draw_board(pass.canvas, BoardPlace(opening.maze(), box, pass.canvas.scale()), opening, cast, pass.settings, {});
  });
}

bool RulesPage::run(Pass& pass, const RoomModel& room) {
  Ui& ui = pass.ui;
  Elements rows;
  for (const std::string& rules : sim::rule_set_names()) {
    const bool is_chosen = rules == room.roster.settings.rules;
    const Element words = column({ui.label(wire::title_of_rules(rules), {kNoteText, is_chosen ? kGood : kInk}),
                                  ui.text(wire::explanation_of_rules(rules), {kTinyText, kDim})},
                                 0);
    rows.push_back(option(pass, room, "rules " + rules, is_chosen, padded(words, {kPadding, kGap}),
                          [=] { return wire::RoomSettings{.rules = rules}; }));
  }
  const std::string strength(bot::name_of(room.roster.settings.bot_strength.value_or(bot::Strength::normal)));
  rows.push_back(owners_choice(
      pass, room, "skill", tr("Bots' skill"),
      title_of_strength(room.roster.settings.bot_strength.value_or(bot::Strength::normal)), [&](int step) {
        return wire::RoomSettings{.bot_strength = bot::strength_named(stepped(bot::kStrengthNames, strength, step))};
      }));
  return show_page(pass, {.id = "rules", .heading = tr("Rules"), .body = column(rows, kTightGap)});
}

}  // namespace mazechase::view
