// Ways to change a rule set for one room: twists, which are named bundles of values, and single values.
#pragma once

#include <map>
#include <set>

#include "common/sim/setup.hpp"

namespace mazechase::sim {

using RuleChanges = std::map<std::string, int, std::less<>>;

struct Twist {
  std::string_view name;
  RuleChanges values;
  std::vector<std::string_view> modes;  // in which it makes a difference; none for all
};

std::span<const Twist> twists();
std::vector<std::string> twist_names();
// Throws InputError, listing the choices, for a name that is not built in.
const Twist& twist_named(std::string_view name);

bool suits(const Twist& twist, const Mode& mode);
// Whether they set the same value, so that a room can have only one of them.
bool clash(const Twist& one, const Twist& other);

// So that they fit into one request.
inline constexpr std::size_t kMostHouseValues = 40;

// A room sets these through its teams and its help, so that its lobby can show them.
constexpr bool is_about_seats(std::string_view rule) { return rule.starts_with("seat") || rule == "teams"; }

struct HouseRules {
  std::set<std::string> twists;
  RuleChanges values;

  bool operator==(const HouseRules&) const = default;
  [[nodiscard]] bool empty() const { return twists.empty() && values.empty(); }
};

// First the twists that suit the mode, and then the values. Throws InputError, naming the one that cannot be played.
void apply(const HouseRules& house, Setup& setup);
// The same check, for any mode.
void check(const HouseRules& house);

}  // namespace mazechase::sim
