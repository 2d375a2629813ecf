// What makes one day's rush differ from the next, besides its maze.
#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "common/sim/rules/length.hpp"
#include "common/sim/rules/twists.hpp"

namespace mazechase::maze {

struct DailyTwist {
  std::string_view name;
  sim::RuleChanges values;
  int score_percent;  // of what bots score without it, for the medals
};

std::span<const DailyTwist> daily_twists();
// Null for what is no daily maze, and for the days before there were twists.
const DailyTwist* twist_of_day(std::string_view maze);

// Only rush, by its usual rules and on a daily maze, has one.
void add_daily_twist(sim::Setup& setup);
// Null if it has none. Release 1.1 plays every day without.
const DailyTwist* daily_twist_in(const sim::Setup& setup);
// That day's run, as everyone plays it.
sim::Setup daily_setup(std::string_view maze);

// As sim::standard_length_of(), where the day's twist is no house rule.
std::optional<sim::Length> standard_length_of(const sim::Setup& setup);

}  // namespace mazechase::maze
