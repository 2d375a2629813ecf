#include "common/maze/daily_twists.hpp"

#include <array>

#include "common/maze/built_in.hpp"
#include "common/maze/daily.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/rules/catalog.hpp"

namespace mazechase::maze {
namespace {

constexpr std::string_view kFirstDayWithATwist = "daily-2026-12-31";

const DailyTwist* twist_due_in(const sim::Setup& setup) {
  const bool is_a_usual_rush = setup.mode->traits().name == kDailyMode && setup.rules.name == kDailyRules;
  return is_a_usual_rush ? twist_of_day(setup.course.name) : nullptr;
}

sim::Rules twisted(sim::Rules rules, const DailyTwist& twist) {
  for (const auto& [name, value] : twist.values) sim::set_rule(rules, name, value);
  return rules;
}

}  // namespace

// A day that has been played keeps its twist, so this list never changes. Another must begin on a day of its own.
// There are eight, so that no weekday always has the same. The percentages compare easy and normal bots' scores with
// and without the twist, from `mazechase-maze balance daily-DATE --rules party --mode rush --rule NAME=NUMBER`.
std::span<const DailyTwist> daily_twists() {
  static const std::array kDailyTwists{
      DailyTwist{"quick-start", {{"rush_gear_ticks", 300}}, 145},
      DailyTwist{"chasers", {{"ghost2_kind", 0}, {"ghost3_kind", 0}, {"ghost4_kind", 0}}, 100},
      DailyTwist{"rich-dots", {{"dot_points", 20}, {"gear_dot_points", 8}}, 150},
      DailyTwist{"soft-falls", {{"fall_gears", 1}}, 115},
      DailyTwist{"big-crowns", {{"prize_points", 2000}}, 125},
      DailyTwist{"ambush", {{"ghost1_kind", 1}, {"ghost3_kind", 1}, {"ghost4_kind", 1}}, 115},
      DailyTwist{"ghost-feast", {{"ghost_points", 200}}, 130},
      DailyTwist{"overdrive", {{"gear_speed", 6}}, 100},
  };
  return kDailyTwists;
}

const DailyTwist* twist_of_day(std::string_view maze) {
  if (!is_daily_name(maze) || maze < kFirstDayWithATwist) return nullptr;
  return &daily_twists()[(day_of(maze) - day_of(kFirstDayWithATwist)) % daily_twists().size()];
}

void add_daily_twist(sim::Setup& setup) {
  if (const DailyTwist* const twist = twist_due_in(setup)) setup.rules = twisted(setup.rules, *twist);
}

const DailyTwist* daily_twist_in(const sim::Setup& setup) {
  const DailyTwist* const twist = twist_due_in(setup);
  return twist != nullptr && twisted(setup.rules, *twist) == setup.rules ? twist : nullptr;
}

sim::Setup daily_setup(std::string_view maze) {
  sim::Setup setup = built_in_setup(kDailyRules, kDailyMode, maze);
  add_daily_twist(setup);
  return setup;
}

std::optional<sim::Length> standard_length_of(const sim::Setup& setup) {
  const DailyTwist* const twist = daily_twist_in(setup);
  if (twist == nullptr) return sim::standard_length_of(setup);
  for (const sim::Length length : sim::kLengths) {
    sim::Setup candidate{twisted(sim::rule_set_named(kDailyRules).rules, *twist), setup.mode, {}};
    sim::set_length(candidate, length);
    if (candidate.rules == setup.rules) return length;
  }
  return std::nullopt;
}

}  // namespace mazechase::maze
