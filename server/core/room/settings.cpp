#include "server/core/room/settings.hpp"

#include "common/maze/built_in.hpp"
#include "common/maze/daily.hpp"

namespace mazechase::server {

void choose_maze(CoreConfig& config, const std::string& name_or_path, const replay::CourseLoader& load_course) {
  if (name_or_path.empty() || name_or_path == maze::kDefaultMaze) return;
  if (name_or_path == maze::kTodaysMaze) {
    config.defaults.maze = name_or_path;
    return;
  }
  sim::Course course = load_course(name_or_path, sim::rule_set_named(config.defaults.rules).rules);
  config.defaults.maze = course.name;
  if (!maze::is_built_in_course(course.name) || maze::is_daily_name(course.name)) config.own_course = std::move(course);
}

wire::RoomSettings merged(wire::RoomSettings settings, const wire::RoomSettings& changes) {
  if (!changes.rules.empty()) settings.rules = changes.rules;
  if (!changes.mode.empty()) settings.mode = changes.mode;
  if (!changes.maze.empty()) settings.maze = changes.maze;
  if (changes.bots) settings.bots = changes.bots;
  if (changes.bot_strength) settings.bot_strength = changes.bot_strength;
  if (changes.length) settings.length = changes.length;
  return settings;
}

wire::RoomSettings opened_with(const wire::RoomSettings& defaults, const wire::RoomSettings& choices) {
  wire::RoomSettings settings = merged(defaults, choices);
  const bool names_only_the_mode = choices.rules.empty() && settings.mode != defaults.mode;
  if (names_only_the_mode) settings.rules = sim::default_rules_of(settings.mode);
  return settings;
}

}  // namespace mazechase::server
