#include "common/sim/rules.hpp"

#include <algorithm>

#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/sim/fields.hpp"
#include "common/sim/ghost_kinds.hpp"

namespace mazechase::sim {
namespace {

constexpr int kLongest = kLargest<Timer>;
constexpr int kMostPoints = 10'000;
constexpr int kWidestSight = 16;

#define MAZECHASE_RULE(name, least, most) \
  RuleValue { #name, &Rules::name, least, most, true }
#define MAZECHASE_LATER_RULE(name, least, most) \
  RuleValue { #name, &Rules::name, least, most, false }
constexpr std::array kRuleValues{
    MAZECHASE_RULE(straight_line_distance, 0, 1),
    MAZECHASE_RULE(ties_vertical_first, 0, 1),
    MAZECHASE_RULE(reverse_between_centres, 0, 1),
    MAZECHASE_RULE(pen_exit, kPenAimsAtDoor, kPenNoRule),
    MAZECHASE_RULE(wave_reversal, kReverseNever, kReverseEveryWave),
    MAZECHASE_RULE(release_ticks, 0, kLongest / kMaxGhosts),
    MAZECHASE_RULE(drifter_range, 0, 2 * kMaxMazeSide),
    MAZECHASE_RULE(eaten_speed, 1, kMaxSpeed),
    MAZECHASE_RULE(regroup_ticks, 0, kLongest),
    MAZECHASE_RULE(ghost1_kind, 0, kGhostKinds - 1),
    MAZECHASE_RULE(ghost2_kind, 0, kGhostKinds - 1),
    MAZECHASE_RULE(ghost3_kind, 0, kGhostKinds - 1),
    MAZECHASE_RULE(ghost4_kind, 0, kGhostKinds - 1),
    MAZECHASE_RULE(ghost5_kind, 0, kGhostKinds - 1),
    MAZECHASE_RULE(ghost6_kind, 0, kGhostKinds - 1),
    MAZECHASE_RULE(pellets, 0, 1),
    MAZECHASE_RULE(dot_points, 0, kMostPoints),
    MAZECHASE_RULE(pellet_points, 0, kMostPoints),
    MAZECHASE_RULE(ghost_points, 0, kMostPoints),
    MAZECHASE_RULE(dot_rest_ticks, 0, kLongest),
    MAZECHASE_RULE(pellet_rest_ticks, 0, kLongest),
    MAZECHASE_RULE(fruit_ticks, 0, kLongest),
    MAZECHASE_RULE(first_fruit_dots, 1, kStandardDots),
    MAZECHASE_RULE(second_fruit_dots, 1, kStandardDots),
    MAZECHASE_RULE(clearing_wins, 0, 1),
    MAZECHASE_RULE(clear_points, 0, kMostPoints),
    MAZECHASE_RULE(lives, 1, 200),
    MAZECHASE_RULE(extra_life_score, 0, 100'000'000),
    MAZECHASE_RULE(interlude_ticks, 0, kLongest),
    MAZECHASE_RULE(comeback_ticks, 1, kLongest),
    MAZECHASE_RULE(shield_ticks, 0, kLongest),
    MAZECHASE_RULE(quarry_hold_ticks, 0, kLongest),
    MAZECHASE_RULE(quarry_crowding, 0, kMaxCells),
    MAZECHASE_RULE(refill_percent, 1, 100),
    MAZECHASE_RULE(versus_rounds, 1, 100),
    MAZECHASE_RULE(versus_round_ticks, 1, kLongest),
    MAZECHASE_RULE(versus_interlude_ticks, 0, kLongest),
    MAZECHASE_RULE(rival_points, 0, kMostPoints),
    MAZECHASE_RULE(spared_ticks, 0, kLongest),
    MAZECHASE_RULE(hunt_ticks, 1, kLongest),
    MAZECHASE_RULE(run_ticks, 1, kLongest),
    MAZECHASE_RULE(catch_points, 0, kMostPoints),
    MAZECHASE_RULE(survival_points, 0, kMostPoints),
    MAZECHASE_LATER_RULE(fitted_mazes, 0, 1),
    MAZECHASE_LATER_RULE(separate_pads, 0, 1),
    MAZECHASE_LATER_RULE(restless_ghosts, 0, 1),
    MAZECHASE_LATER_RULE(fear_range, 0, kMaxCells),
    MAZECHASE_LATER_RULE(fruit_clock_ticks, 0, kLongest),
    MAZECHASE_LATER_RULE(pellet_clock_ticks, 0, kLongest),
    MAZECHASE_LATER_RULE(versus_wins, 0, 100),
    MAZECHASE_LATER_RULE(most_rounds, 1, 100),
    MAZECHASE_LATER_RULE(gear_speed, 0, kMaxSpeed),
    MAZECHASE_LATER_RULE(knockout_wins, 1, 100),
    MAZECHASE_LATER_RULE(knockout_round_ticks, 1, kLongest),
    MAZECHASE_LATER_RULE(knockout_gear_ticks, 1, kLongest),
    MAZECHASE_LATER_RULE(knockout_slow_start, 0, kMaxSpeed),
    MAZECHASE_LATER_RULE(knockout_pellet_clock_ticks, 0, kLongest),
    MAZECHASE_LATER_RULE(dot_hurry_ticks, 0, kLongest),
    MAZECHASE_LATER_RULE(darkness, 0, 1),
    MAZECHASE_LATER_RULE(sight_cells, 2, kWidestSight),
    MAZECHASE_LATER_RULE(lamp_cells, 2, kWidestSight),
    MAZECHASE_LATER_RULE(lamp_ticks, 0, kLongest),
    MAZECHASE_LATER_RULE(assist_range, 0, kMaxCells),
    MAZECHASE_LATER_RULE(hunt_pellet_clock_ticks, 0, kLongest),
    MAZECHASE_LATER_RULE(rush_ticks, 1, kLongest),
    MAZECHASE_LATER_RULE(rush_gear_ticks, 1, kLongest),
    MAZECHASE_LATER_RULE(top_gear, 0, 100),
    MAZECHASE_LATER_RULE(fall_gears, 0, 100),
    MAZECHASE_LATER_RULE(gear_dot_points, 0, kMostPoints),
    MAZECHASE_LATER_RULE(prize_points, 0, kMostPoints),
};
#undef MAZECHASE_RULE
#undef MAZECHASE_LATER_RULE
static_assert(kRuleValues.size() + 2 == count_members<Rules>(), "list every value of Rules, or replays will lack it");

struct LevelColumn {
  std::string_view name;
  int Level::*member;
  int least;
  int most;
};

#define MAZECHASE_COLUMN(name, least, most) \
  LevelColumn { #name, &Level::name, least, most }
constexpr std::array kColumns{
    MAZECHASE_COLUMN(runner_speed, 1, kMaxSpeed),
    MAZECHASE_COLUMN(runner_speed_powered, 1, kMaxSpeed),
    MAZECHASE_COLUMN(ghost_speed, 1, kMaxSpeed),
    MAZECHASE_COLUMN(ghost_speed_tunnel, 1, kMaxSpeed),
    MAZECHASE_COLUMN(ghost_speed_frightened, 1, kMaxSpeed),
    MAZECHASE_COLUMN(fruit_points, 0, kMostPoints),
    MAZECHASE_COLUMN(rage1_dots, 0, kStandardDots),
    MAZECHASE_COLUMN(rage1_speed, 1, kMaxSpeed),
    MAZECHASE_COLUMN(rage2_dots, 0, kStandardDots),
    MAZECHASE_COLUMN(rage2_speed, 1, kMaxSpeed),
    MAZECHASE_COLUMN(fright_ticks, 0, kLongest),
};
#undef MAZECHASE_COLUMN
static_assert(kColumns.size() + kWaves == kLevelColumns);

int checked(std::string_view name, std::int64_t value, int least, int most) {
  if (value < least || value > most) {
    throw InputError(std::string(name) + " is " + std::to_string(value) + ", but must be from " +
                     std::to_string(least) + " to " + std::to_string(most));
  }
  return static_cast<int>(value);
}

}  // namespace

std::span<const RuleValue> rule_values() { return kRuleValues; }

LevelRow to_row(const Level& level) {
  LevelRow row{};
  for (std::size_t i = 0; i < kColumns.size(); ++i) row[i] = level.*kColumns[i].member;
  ranges::copy(level.waves, row.begin() + kColumns.size());
  return row;
}

void set_rule(Rules& rules, std::string_view name, std::int64_t value) {
  const auto* rule = ranges::find(kRuleValues, name, &RuleValue::name);
  if (rule == kRuleValues.end()) {
    throw InputError("the rule value '" + std::string(name) + "' is unknown; it may come from a newer mazechase");
  }
  rules.*rule->member = checked(name, value, rule->least, rule->most);
}

Level level_from_row(std::span<const std::int64_t> row) {
  if (row.size() != kLevelColumns) {
    throw InputError("a level has " + std::to_string(kLevelColumns) + " numbers, not " + std::to_string(row.size()));
  }
  Level level;
  for (std::size_t i = 0; i < kColumns.size(); ++i) {
    level.*kColumns[i].member = checked(kColumns[i].name, row[i], kColumns[i].least, kColumns[i].most);
  }
  for (std::size_t i = 0; i < kWaves; ++i) level.waves[i] = checked("a wave", row[kColumns.size() + i], 0, kLongest);
  return level;
}

}  // namespace mazechase::sim
