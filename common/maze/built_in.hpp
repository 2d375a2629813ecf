// The mazes that ship with the game, and courses made of mazes.
#pragma once

#include "common/sim/rules/catalog.hpp"

namespace mazechase::maze {

// Names that a room turns into a course: its rule set's own, and the day's.
inline constexpr std::string_view kDefaultMaze = "default";
inline constexpr std::string_view kTodaysMaze = "today";

// Without the daily mazes, which are built in too.
std::vector<std::string> course_names();
bool is_built_in_course(std::string_view name);

// The text of a built-in course's first maze, which is much quicker to get than the course. Empty for any other name.
std::string first_grid_of(std::string_view course);

// These two throw InputError, listing the choices, for a name that is not built in.
sim::Course course_named(std::string_view name);
// An empty course name stands for the rule set's own.
sim::Setup built_in_setup(std::string_view rules, std::string_view mode, std::string_view course = {});

// Throws InputError once the mazes would take more memory together than the largest possible one does alone.
void extend(sim::Course& course, std::shared_ptr<const sim::Maze> maze);

// Reads a maze, or shares the built-in one that it equals. Throws InputError as read_maze_or_throw does.
std::shared_ptr<const sim::Maze> share_maze(const std::string& name, std::string_view text);

}  // namespace mazechase::maze
