#include "common/sim/rules/twists.hpp"

#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/rules/catalog.hpp"

namespace mazechase::sim {

std::span<const Twist> twists() {
  static const std::array kTwists{
      Twist{"turbo", {{"speed_percent", 130}}},
      Twist{"slow", {{"speed_percent", 65}}},
      Twist{"pellet-rain",
            {{"pellet_clock_ticks", 240}, {"knockout_pellet_clock_ticks", 900}, {"hunt_pellet_clock_ticks", 720}},
            {"versus", "knockout", "hunt"}},
      Twist{"item-storm", {{"item_clock_ticks", 360}, {"hunt_item_clock_ticks", 240}}, {"versus", "knockout", "hunt"}},
      Twist{"no-items", {{"item_clock_ticks", 0}, {"hunt_item_clock_ticks", 0}}, {"versus", "knockout", "hunt"}},
      Twist{"bounty", {{"leader_loot_percent", 40}}, {"versus"}},
      Twist{"lights-on", {{"darkness", 0}}, {"hunt"}},
  };
  return kTwists;
}

std::vector<std::string> twist_names() {
  std::vector<std::string> names;
  for (const Twist& twist : twists()) names.emplace_back(twist.name);
  return names;
}

const Twist& twist_named(std::string_view name) {
  for (const Twist& twist : twists()) {
    if (twist.name == name) return twist;
  }
  refuse_name("twist", name, twist_names());
}

bool suits(const Twist& twist, const Mode& mode) {
  return twist.modes.empty() || ranges::count(twist.modes, mode.traits().name) > 0;
}

bool clash(const Twist& one, const Twist& other) {
  return &one != &other &&
         ranges::any_of(one.values, [&](const auto& value) { return other.values.contains(value.first); });
}

void check(const HouseRules& house) {
  for (const std::string& one : house.twists) {
    for (const std::string& other : house.twists) {
      if (clash(twist_named(one), twist_named(other)))
        throw InputError(
            std::string("the twists ").append(one).append(" and ").append(other).append(" do not go together"));
    }
  }
  if (house.values.size() > kMostHouseValues)
    throw InputError("a room can change at most " + std::to_string(kMostHouseValues) + " rule values");
  Rules trial;
  for (const auto& [name, value] : house.values) set_rule(trial, name, value);
}

void apply(const HouseRules& house, Setup& setup) {
  check(house);
  for (const std::string& name : house.twists) {
    if (!suits(twist_named(name), *setup.mode)) continue;
    for (const auto& [rule, value] : twist_named(name).values) set_rule(setup.rules, rule, value);
  }
  for (const auto& [name, value] : house.values) set_rule(setup.rules, name, value);
}

}  // namespace mazechase::sim
