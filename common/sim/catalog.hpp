// The rule sets, modes and mazes that ship with the game, by name.
#pragma once

#include <span>
#include <string_view>

#include "common/sim/setup.hpp"

namespace mazechase::sim {

inline constexpr std::string_view kDefaultRules = "arcade";
inline constexpr std::string_view kDefaultMode = "coop";

// The course that changes its maze with each level.
inline constexpr std::string_view kTourName = "tour";

struct RuleSet {
  Rules rules;
  std::string_view default_course;
};

std::span<const RuleSet> rule_sets();

std::vector<std::string> rule_set_names();
std::vector<std::string> mode_names();
std::vector<std::string> course_names();

// These throw InputError, listing the choices, for a name that is not built in.
const RuleSet& rule_set_named(std::string_view name);
const Mode& mode_named(std::string_view name);
Course course_named(std::string_view name);

bool is_built_in_course(std::string_view name);

// An empty course name stands for the rule set's own.
Setup built_in_setup(std::string_view rules, std::string_view mode, std::string_view course = {});

// Throws InputError once the mazes would take more memory together than the largest possible one does alone.
void extend(Course& course, std::shared_ptr<const Maze> maze);

// Reads a maze, or shares the built-in one that it equals. Throws InputError as read_maze_or_throw does.
std::shared_ptr<const Maze> share_maze(const std::string& name, std::string_view text);

}  // namespace mazechase::sim
