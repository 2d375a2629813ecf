// The rule sets and modes that ship with the game, by name.
#pragma once

#include <span>
#include <string_view>

#include "common/sim/setup.hpp"

namespace mazechase::sim {

inline constexpr std::string_view kDefaultRules = "arcade";
inline constexpr std::string_view kDefaultMode = "coop";

// The course that changes its maze with each level.
inline constexpr std::string_view kTourName = "tour";
// The course with mazes for every head count.
inline constexpr std::string_view kCircuitName = "circuit";

struct RuleSet {
  Rules rules;
  std::string_view default_course;
};

std::span<const RuleSet> rule_sets();

std::vector<std::string> rule_set_names();
std::vector<std::string> mode_names();

// These throw InputError, listing the choices, for a name that is not built in.
const RuleSet& rule_set_named(std::string_view name);
const Mode& mode_named(std::string_view name);

// The rule set that a mode is played on when none is named. Throws as mode_named does.
std::string_view default_rules_of(std::string_view mode);

[[noreturn]] void refuse_name(std::string_view what, std::string_view name, const std::vector<std::string>& choices);

}  // namespace mazechase::sim
