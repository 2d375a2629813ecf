#pragma once

#include "common/files/maze_file.hpp"
#include "server/core/config.hpp"

namespace mazechase::server {

// Makes a built-in maze or a maze file the one that new rooms start with. Throws InputError for a file that cannot be
// played.
inline void choose_maze(CoreConfig& config, const std::string& name_or_path) {
  if (name_or_path.empty() || name_or_path == wire::kDefaultMaze) return;
  sim::Course course = files::load_course(name_or_path, sim::rule_set_named(config.defaults.rules).rules);
  config.defaults.maze = course.name;
  if (!sim::is_built_in_course(course.name)) config.own_course = std::move(course);
}

}  // namespace mazechase::server
