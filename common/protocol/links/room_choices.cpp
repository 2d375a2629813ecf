#include "common/protocol/links/room_choices.hpp"

#include <fmt/ranges.h>

#include "common/base/input_error.hpp"
#include "common/maze/built_in.hpp"
#include "common/text/text.hpp"
#include "common/text/url.hpp"

namespace mazechase::wire {
namespace {

int number_in(std::string_view digits, std::string_view what, int most) {
  const auto number = text::whole_number<int>(text::trim(digits));
  if (!number || *number < 0 || *number > most)
    throw InputError(fmt::format("{} is a number from 0 to {}, not '{}'", what, most, text::clean_name(digits)));
  return *number;
}

void add_value(sim::HouseRules& house, const std::string& setting) {
  const std::size_t equals = std::min(setting.find('='), setting.size());
  const auto value = text::whole_number<int>(text::trim(setting.substr(std::min(equals + 1, setting.size()))));
  if (!value) throw InputError(fmt::format("a rule takes NAME=NUMBER, not '{}'", text::clean_sentence(setting)));
  house.values[text::clean_sentence(text::trim(setting.substr(0, equals)))] = *value;
}

}  // namespace

RoomSettings merged(RoomSettings settings, const RoomSettings& changes) {
  if (!changes.rules.empty()) settings.rules = changes.rules;
  if (!changes.mode.empty()) settings.mode = changes.mode;
  if (!changes.maze.empty()) settings.maze = changes.maze;
  if (changes.bots) settings.bots = changes.bots;
  if (changes.bot_strength) settings.bot_strength = changes.bot_strength;
  if (changes.length) settings.length = changes.length;
  if (changes.teams) settings.teams = changes.teams;
  if (changes.house) settings.house = changes.house;
  if (changes.cup) settings.cup = changes.cup;
  return settings;
}

void add_choice(RoomSettings& settings, std::string_view name, std::string_view list) {
  if (name == "cup") {
    const int minutes = text::whole_number<int>(text::trim(list)).value_or(-1);
    if (minutes != 0 && (minutes < kShortestCupMinutes || minutes > kLongestCupMinutes))
      throw InputError(fmt::format("a cup takes 3 to 90 minutes, not '{}'", text::clean_name(list)));
    settings.cup = minutes;
    return;
  }
  if (name == "teams") {
    settings.teams = number_in(list, "teams", sim::kMaxTeams);
    if (settings.teams == 1) throw InputError("one team has no rival; give 2 to 4, or 0 for none");
    return;
  }
  sim::HouseRules house = settings.house.value_or(sim::HouseRules());
  for (const std::string& each : text::split(text::lower_case(list), ",")) {
    if (name == "twist") {
      house.twists.insert(text::clean_name(each));
    } else {
      add_value(house, each);
    }
  }
  sim::check(house);
  settings.house = std::move(house);
}

RoomSettings choices_in(const std::map<std::string, std::string>& query) {
  RoomSettings settings;
  for (const auto& [name, raw] : query) {
    const std::string value = text::lower_case(text::clean_name(raw));
    // Mail filters add parameters too, and may well call one of them "mode".
    if (name == "mode" && ranges::count(sim::mode_names(), value) > 0) settings.mode = value;
    if (name == "rules") settings.rules = sim::rule_set_named(value).rules.name;
    if (name == "maze") settings.maze = value;
    if (name == "bots") settings.bots = number_in(value, "bots", sim::kMaxSeats - 1);
    if (name == "skill") settings.bot_strength = bot::strength_named(value);
    if (name == "cup" || name == "teams" || name == "twist" || name == "rule") add_choice(settings, name, raw);
    for (const sim::Length length : sim::kLengths) {
      if (name == "length" && value == sim::name_of(length)) settings.length = length;
    }
  }
  return settings;
}

std::string query_for(const RoomSettings& settings) {
  std::string query = "?mode=" + text::url_escaped(settings.mode);
  const auto add = [&](bool differs, const char* name, const auto& value) {
    if (differs) query += fmt::format("&{}={}", name, value);
  };
  const sim::Length length = settings.length.value_or(sim::Length::usual);
  const bot::Strength skill = settings.bot_strength.value_or(bot::Strength::normal);
  const sim::HouseRules house = settings.house.value_or(sim::HouseRules());
  std::vector<std::string> values;
  values.reserve(house.values.size());
  for (const auto& [name, value] : house.values) values.push_back(fmt::format("{}={}", text::url_escaped(name), value));
  // A maze that was brought is gone with its room.
  const bool is_on_offer = maze::is_built_in_course(settings.maze) || settings.maze == maze::kTodaysMaze;
  add(true, "rules", text::url_escaped(settings.rules));
  add(is_on_offer, "maze", settings.maze);
  add(settings.bots.value_or(0) > 0, "bots", settings.bots.value_or(0));
  add(skill != bot::Strength::normal, "skill", bot::name_of(skill));
  add(length != sim::Length::usual, "length", sim::name_of(length));
  add(settings.teams.value_or(0) > 0, "teams", settings.teams.value_or(0));
  add(settings.cup.value_or(0) > 0, "cup", settings.cup.value_or(0));
  add(!house.twists.empty(), "twist", fmt::format("{}", fmt::join(house.twists, ",")));
  add(!values.empty(), "rule", fmt::format("{}", fmt::join(values, ",")));
  return query;
}

}  // namespace mazechase::wire
