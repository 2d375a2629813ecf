#include "client/screens/match_choice.hpp"

#include "client/match/hud.hpp"
#include "client/screens/frames.hpp"
#include "client/screens/game_cards.hpp"
#include "common/sim/catalog.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/step.hpp"
#include "common/text/times.hpp"

namespace mazechase::view {
namespace {

std::vector<std::string> modes_on_offer(const Stay& stay) {
  std::vector<std::string> modes = sim::mode_names();
  if (outdated_party(stay).empty()) return modes;
  std::erase_if(modes, [](const std::string& mode) { return !sim::mode_named(mode).traits().in_first_release; });
  return modes;
}

std::vector<std::string> rules_on_offer(const Stay& stay) {
  std::vector<std::string> rules = sim::rule_set_names();
  if (!outdated_party(stay).empty()) std::erase(rules, sim::kPartyRules);
  return rules;
}

// The party rules, for every mode but coop. Empty to keep the present ones.
std::string_view rules_for(const std::string& mode, const Stay& stay) {
  if (mode == sim::kDefaultMode) return stay.roster.settings.rules == sim::kPartyRules ? sim::kDefaultRules : "";
  return outdated_party(stay).empty() ? sim::kPartyRules : "";
}

std::string_view explanation_of(std::string_view rules) {
  if (rules == "arcade") return "Pellets, fruit, and levels that get faster.";
  if (rules == "classic") return "No pellets and simple ghosts. Clear one maze to win.";
  if (rules == "scatter") return "One speed, with ghosts that chase and retreat in turn.";
  return "Short rounds, one pellet at a time, and hunts in the dark.";
}

int choice(Pass& pass, const Stay& stay, const char* label, const std::string& value, Box box) {
  if (stay.is_owner()) return pass.ui.choice(label, capitalised(value), box);
  pass.ui.fixed_choice(label, capitalised(value), box);
  return 0;
}

// One of several, of which the owner picks one. True if it is picked anew.
bool option(Pass& pass, const Stay& stay, const std::string& name, Box box, bool is_chosen) {
  const bool is_picked = stay.is_owner() && pass.ui.row(name, box);
  if (!stay.is_owner()) pass.canvas.panel(box, kCard, kRadius);
  if (is_chosen) pass.canvas.panel(box.inset(3, 3), kGood, kRadius - 3, 1.5F);
  return is_picked && !is_chosen;
}

sim::State opening_of(const client::Picture& picture) {
  return sim::opening(*picture.setup, picture.confirmed.state.seated);
}

std::string length_in_words(const client::Picture& picture) {
  const sim::State opening = opening_of(picture);
  if (opening.wins_needed != 0) return counted(opening.wins_needed, "win", "wins");
  if (opening.lives != 0) return counted(opening.lives, "life", "lives");
  const int rounds = picture.setup->mode->rounds(picture.setup->rules);
  return text::minutes_and_seconds(rounds * opening.time_left.left / sim::kTicksPerSecond);
}

void choose_rules(Pass& pass, const Stay& stay, Box& area) {
  constexpr float kHeight = 70;
  for (const std::string& rules : rules_on_offer(stay)) {
    Box box = area.cut_top(kHeight, kTightGap);
    const bool is_chosen = rules == stay.roster.settings.rules;
    if (option(pass, stay, rules, box, is_chosen)) stay.request(wire::RoomSettings{.rules = rules});
    box = box.inset(kPadding, kTightGap);
    pass.canvas.text(title_of(rules), box.cut_top(kThumb / 2), {kNoteText, is_chosen ? kGood : kInk});
    pass.canvas.paragraph(explanation_of(rules), box, {kTinyText, kDim});
  }
}

void choose_skill(Pass& pass, const Stay& stay, Box& area) {
  const std::string strength(bot::name_of(stay.roster.settings.bot_strength.value_or(bot::Strength::normal)));
  if (const int step = choice(pass, stay, "Bots' skill", strength, area.cut_top(kThumb, kGap)))
    stay.request(wire::RoomSettings{.bot_strength = bot::strength_named(stepped(bot::kStrengthNames, strength, step))});
}

}  // namespace

std::string outdated_party(const Stay& stay) {
  if (stay.has_old_server()) return "This server";
  const auto player = ranges::find(stay.roster.players, true, &wire::RosterEntry::outdated);
  return player == stay.roster.players.end() ? "" : player->name + "'s game";
}

wire::RoomSettings GameChoice::settings_for(const std::string& mode, const Stay& stay) {
  const sim::ModeTraits& traits = sim::mode_named(mode).traits();
  wire::RoomSettings change{std::string(rules_for(mode, stay)), mode};
  const int bots = stay.roster.settings.bots.value_or(0);
  if (traits.has_medals) {  // medals and best scores are for people alone
    bots_set_aside_ = bots;
    change.bots = 0;
    return change;
  }
  const int set_aside = std::exchange(bots_set_aside_, 0);
  if (bots == 0 && set_aside > 0) {
    change.bots = set_aside;
  } else if (stay.roster.players.size() == 1 && traits.needs_rivals) {
    change.bots = kBotsForCompany;
  }
  return change;
}

void GameChoice::run(Pass& pass, const Stay& stay, Box& area) {
  constexpr float kShareOfLobby = 0.3F;
  constexpr float kLyingHeight = 76;
  const std::string& chosen = stay.roster.settings.mode;
  const bool is_wide = pass.canvas.is_wide();
  const std::vector<std::string> modes = stay.is_owner() || is_wide ? modes_on_offer(stay) : std::vector{chosen};
  Grid cards(area, is_wide ? static_cast<int>(modes.size()) : 1,
             is_wide ? std::round(area.h * kShareOfLobby) : kLyingHeight, is_wide ? kGap : kTightGap);
  for (const std::string& mode : modes) {
    const Box box = cards.next();
    if (option(pass, stay, mode, box, mode == chosen)) stay.request(settings_for(mode, stay));
    draw_game_card(pass, mode, box, mode == chosen);
  }
}

void choose_length_and_bots(Pass& pass, const Stay& stay, Box& area) {
  const wire::RoomSettings& now = stay.roster.settings;
  const std::string length = length_in_words(stay.picture.value());
  if (stay.has_old_server()) {
    pass.ui.fixed_choice("Length", length, area.cut_top(kThumb, kTightGap));
  } else if (const int step = choice(pass, stay, "Length", length, area.cut_top(kThumb, kTightGap))) {
    stay.request(wire::RoomSettings{.length = stepped(sim::kLengths, now.length.value_or(sim::Length::usual), step)});
  }
  const int bots = now.bots.value_or(0);
  if (const int step =
          choice(pass, stay, "Bots", bots == 0 ? "none" : std::to_string(bots), area.cut_top(kThumb, kTightGap)))
    stay.request(wire::RoomSettings{.bots = stepped_bots(bots, step)});
}

void draw_preview(Pass& pass, const Stay& stay, Box box) {
  const client::Picture& picture = stay.picture.value();
  const client::Picture opening{picture.setup, {}, opening_of(picture)};
  const Cast cast{.members = stay.cast.members};
  draw_board(pass.canvas, BoardPlace(opening.maze(), box, pass.canvas.scale()), opening, cast, pass.settings, {});
}

bool run_rules_page(Pass& pass, const Stay& stay) {
  const auto [window, goes_back] = inner_page(pass, "Rules", 560);
  pass.ui.scrolling("rules", window, [&](Box& area) {
    choose_rules(pass, stay, area);
    choose_skill(pass, stay, area);
  });
  return !goes_back;
}

}  // namespace mazechase::view
