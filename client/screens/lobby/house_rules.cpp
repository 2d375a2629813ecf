#include "client/screens/lobby/house_rules.hpp"

#include <fmt/ranges.h>

#include "client/screens/lobby/rule_titles.hpp"
#include "client/session/invitation.hpp"
#include "common/base/input_error.hpp"
#include "common/base/sorting.hpp"
#include "common/protocol/links/room_choices.hpp"
#include "common/protocol/words/meanings.hpp"
#include "common/sim/mode.hpp"

namespace mazechase::view {
namespace {

sim::HouseRules house_of(const RoomModel& room) { return room.roster.settings.house.value_or(sim::HouseRules()); }

const sim::Setup& setup_of(const RoomModel& room) { return *room.picture.value().setup; }

void set_twist(const Pass& pass, const RoomModel& room, const sim::Twist& twist, bool is_on) {
  sim::HouseRules house = house_of(room);
  for (const sim::Twist& other : sim::twists()) {
    if (&other == &twist || sim::clash(twist, other)) house.twists.erase(std::string(other.name));
  }
  if (is_on) house.twists.emplace(twist.name);
  pass.ask(wire::RoomSettings{.house = std::move(house)});
}

Element twist_row(Pass& pass, const RoomModel& room, const sim::Twist& twist) {
  Ui& ui = pass.ui;
  const std::string name(twist.name);
  const bool is_on = house_of(room).twists.contains(name);
  const Element words = column({ui.label(wire::title_of_twist(name), {kNoteText, is_on ? kGood : kInk}),
                                ui.text(wire::explanation_of_twist(name), {kTinyText, kDim})},
                               0);
  const Element content =
      padded(row({flexible(words), when(is_on, ui.icon({shapes::tick}, kHeadingText, kGood,
                                                       room.is_owner() ? "" : tr_in("of a twist", "On")))}),
             {kPadding, kTightGap});
  if (!room.is_owner()) return ui.spoken(ui.panel(content));
  const auto flip = [&pass, &room, &twist, is_on] { set_twist(pass, room, twist, !is_on); };
  return ui.tile({.id = "twist " + name, .on_press = flip, .is_chosen = is_on}, content);
}

// Teams and help have controls of their own.
bool is_for_the_list(const sim::RuleValue& rule) { return !sim::is_about_seats(rule.name); }

}  // namespace

std::string changes_in_words(const RoomModel& room) {
  const sim::HouseRules house = house_of(room);
  std::vector<std::string> changes;
  for (const std::string& name : house.twists) {
    const auto twist = ranges::find(sim::twists(), name, &sim::Twist::name);
    if (twist == sim::twists().end() || sim::suits(*twist, *setup_of(room).mode))
      changes.push_back(wire::title_of_twist(name));
  }
  for (const auto& [name, value] : house.values)
    changes.push_back(tr_in("a changed rule value", "{rule} {value}", title_of_value(name), value));
  return fmt::format("{}", fmt::join(changes, " · "));
}

bool HouseRulesPage::run(Pass& pass, const RoomModel& room) {
  if (!room.is_owner()) edited_ = nullptr;
  if (edited_ != nullptr) {
    edit_value(pass, room, *edited_);
  } else if (shows_values_) {
    run_values(pass, room);
  } else {
    return run_twists(pass, room);
  }
  return true;
}

bool HouseRulesPage::run_twists(Pass& pass, const RoomModel& room) {
  constexpr float kNarrowestTwist = 280;
  Ui& ui = pass.ui;
  Elements rows;
  for (const sim::Twist& twist : sim::twists()) {
    if (sim::suits(twist, *setup_of(room).mode)) rows.push_back(twist_row(pass, room, twist));
  }
  const std::string link = Invitation(room, Invitation::Reach::widest).link;
  const auto copy = [&] {
    const std::size_t secret = std::min(link.find('#'), link.size());
    pass.copy(std::string(link).insert(secret, wire::query_for(room.roster.settings)),
              tr("The link is copied. Whenever it opens this room, the room has these choices."));
  };
  const auto reset = [&] { pass.ask(wire::RoomSettings{.house = sim::HouseRules()}); };
  const Element more =
      spread({ui.button({"values", [this] { shows_values_ = true; }}, tr("All rule values")),
              when(!link.empty() && !room.is_hosting(), ui.button({"link", copy}, tr("Copy as a link"))),
              when(room.is_owner() && !house_of(room).empty(), ui.button({"reset", reset}, tr("Undo all")))},
             kTightGap);
  return show_page(
      pass,
      {.id = "twists",
       .heading = tr("Twists"),
       .width = 720,
       .body = column({grid(rows, kNarrowestTwist, kTightGap),
                       ui.text(tr("A match with a twist or a changed value sets no best score."), {kTinyText, kDim}),
                       more})});
}

void HouseRulesPage::run_values(Pass& pass, const RoomModel& room) {
  constexpr float kNarrowestValue = 290;
  Ui& ui = pass.ui;
  const sim::RuleChanges changed = house_of(room).values;
  std::vector<const sim::RuleValue*> rules;
  for (const sim::RuleValue& rule : sim::rule_values()) {
    if (is_for_the_list(rule)) rules.push_back(&rule);
  }
  sort_stably(rules, std::less<>(), &sim::RuleValue::name);
  Elements rows;
  for (const sim::RuleValue* const rule : rules) {
    const std::string value = amount(rule->in(setup_of(room).rules));
    const Element mark = when(changed.contains(rule->name),
                              ui.icon({shapes::star}, kTinyText, kGold, tr_in("of a rule value", "changed")));
    const TextStyle style{kSmallText, changed.contains(rule->name) ? kGold : kInk};
    const Element content = at_least_high(
        padded(row({flexible(ui.label(title_of_value(rule->name), style)), mark, ui.label(value, style)}), {kGap, 0}),
        kThumb);
    const auto edit = [this, rule] {
      edited_ = rule;
      typed_.clear();
    };
    rows.push_back(room.is_owner() ? ui.tile({"value " + std::string(rule->name), edit}, content)
                                   : ui.spoken(ui.panel(content)));
  }
  shows_values_ =
      show_page(pass, {.id = "values",
                       .heading = tr("Rule values"),
                       .width = 940,
                       .above = ui.text(tr("Sixty ticks are a second. Changed values have a star."), {kTinyText, kDim}),
                       .body = grid(rows, kNarrowestValue, 4)});
}

void HouseRulesPage::edit_value(Pass& pass, const RoomModel& room, const sim::RuleValue& rule) {
  Ui& ui = pass.ui;
  const auto set = [&] {
    if (!typed_.empty()) {
      wire::RoomSettings change{.house = house_of(room)};
      const auto number = text::whole_number<int>(text::trim(typed_));
      if (!number || *number < rule.least || *number > rule.most)
        throw InputError(msg("write a whole number from {least} to {most}, in digits only", std::to_string(rule.least),
                             std::to_string(rule.most)));
      wire::add_choice(change, "rule", fmt::format("{}={}", rule.name, typed_));
      pass.ask(change);
    }
    edited_ = nullptr;
  };
  const auto undo = [&] {
    sim::HouseRules house = house_of(room);
    house.values.erase(std::string(rule.name));
    pass.ask(wire::RoomSettings{.house = std::move(house)});
    edited_ = nullptr;
  };
  const std::string now = std::to_string(rule.in(setup_of(room).rules));
  show_dialog(pass,
              {.id = "value",
               .heading = title_of_value(rule.name),
               .body = column(
                   {ui.text(tr("From {least} to {most}. It is {value} now.", std::to_string(rule.least),
                               std::to_string(rule.most), now),
                            kNote),
                    ui.field({"number", set, Rank::primary}, tr("Value"), typed_, {.hint = now, .max_characters = 9})}),
               .buttons = spread({ui.button({"usual", undo}, tr("As usual")), ui.button({"done", set}, tr("Done"))})});
  if (pass.event.is_back()) edited_ = nullptr;
}

}  // namespace mazechase::view
