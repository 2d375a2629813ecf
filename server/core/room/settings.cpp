#include "server/core/room/settings.hpp"

#include "common/maze/built_in.hpp"
#include "common/maze/daily.hpp"
#include "common/protocol/links/room_choices.hpp"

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

wire::RoomSettings opened_with(const wire::RoomSettings& defaults, const wire::RoomSettings& choices) {
  wire::RoomSettings settings = wire::merged(defaults, choices);
  const bool names_only_the_mode = choices.rules.empty() && settings.mode != defaults.mode;
  if (names_only_the_mode) settings.rules = sim::default_rules_of(settings.mode);
  return settings;
}

}  // namespace mazechase::server
