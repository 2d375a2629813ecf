#include "common/sim/rules/rules.hpp"

#include <algorithm>

#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/sim/actors/ghost_kinds.hpp"
#include "common/sim/fields.hpp"

namespace mazechase::sim {
namespace {

constexpr int kLongest = kLargest<Timer>;
constexpr int kMostPoints = 10'000;
constexpr int kWidestSight = 16;
constexpr int kLongestEffect = 60 * kTicksPerSecond;

#define MAZECHASE_STORED_AS(name, member, least, most)                                                                 \
  RuleValue {                                                                                                          \
#name, [](Rules & rules) -> int& { return rules.member; }, [](const Rules& rules) { return rules.member; }, least, \
                                                                                                             most      \
  }
#define MAZECHASE_RULE(name, least, most) MAZECHASE_STORED_AS(name, name, least, most)
#define MAZECHASE_SEAT(n)                                                    \
  MAZECHASE_STORED_AS(seat##n##_team, seats[seat_at(n)].team, 0, kMaxTeams), \
      MAZECHASE_STORED_AS(seat##n##_help, seats[seat_at(n)].help, 0, kMostHelp)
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
    MAZECHASE_STORED_AS(clearing_wins, coop.clearing_wins, 0, 1),
    MAZECHASE_STORED_AS(clear_points, coop.clear_points, 0, kMostPoints),
    MAZECHASE_STORED_AS(lives, coop.lives, 1, 200),
    MAZECHASE_STORED_AS(extra_life_score, coop.extra_life_score, 0, 100'000'000),
    MAZECHASE_RULE(interlude_ticks, 0, kLongest),
    MAZECHASE_RULE(comeback_ticks, 1, kLongest),
    MAZECHASE_RULE(shield_ticks, 0, kLongest),
    MAZECHASE_RULE(quarry_hold_ticks, 0, kLongest),
    MAZECHASE_RULE(quarry_crowding, 0, kMaxCells),
    MAZECHASE_RULE(refill_percent, 1, 100),
    MAZECHASE_STORED_AS(versus_rounds, versus.rounds, 1, 100),
    MAZECHASE_STORED_AS(versus_round_ticks, versus.round_ticks, 1, kLongest),
    MAZECHASE_RULE(versus_interlude_ticks, 0, kLongest),
    MAZECHASE_RULE(rival_points, 0, kMostPoints),
    MAZECHASE_RULE(spared_ticks, 0, kLongest),
    MAZECHASE_STORED_AS(hunt_ticks, hunt.ticks, 1, kLongest),
    MAZECHASE_STORED_AS(run_ticks, hunt.run_ticks, 1, kLongest),
    MAZECHASE_STORED_AS(catch_points, hunt.catch_points, 0, kMostPoints),
    MAZECHASE_STORED_AS(survival_points, hunt.survival_points, 0, kMostPoints),
    MAZECHASE_RULE(fitted_mazes, 0, 1),
    MAZECHASE_RULE(separate_pads, 0, 1),
    MAZECHASE_RULE(restless_ghosts, 0, 1),
    MAZECHASE_RULE(fear_range, 0, kMaxCells),
    MAZECHASE_RULE(fruit_clock_ticks, 0, kLongest),
    MAZECHASE_RULE(pellet_clock_ticks, 0, kLongest),
    MAZECHASE_STORED_AS(versus_wins, versus.wins, 0, 100),
    MAZECHASE_RULE(most_rounds, 1, 100),
    MAZECHASE_RULE(gear_speed, 0, kMaxSpeed),
    MAZECHASE_STORED_AS(knockout_wins, knockout.wins, 1, 100),
    MAZECHASE_STORED_AS(knockout_round_ticks, knockout.round_ticks, 1, kLongest),
    MAZECHASE_STORED_AS(knockout_gear_ticks, knockout.gear_ticks, 1, kLongest),
    MAZECHASE_STORED_AS(knockout_slow_start, knockout.slow_start, 0, kMaxSpeed),
    MAZECHASE_STORED_AS(knockout_pellet_clock_ticks, knockout.pellet_clock_ticks, 0, kLongest),
    MAZECHASE_STORED_AS(dot_hurry_ticks, knockout.dot_hurry_ticks, 0, kLongest),
    MAZECHASE_STORED_AS(darkness, hunt.darkness, 0, 1),
    MAZECHASE_STORED_AS(sight_cells, hunt.sight_cells, 2, kWidestSight),
    MAZECHASE_STORED_AS(lamp_cells, hunt.lamp_cells, 2, kWidestSight),
    MAZECHASE_STORED_AS(lamp_ticks, hunt.lamp_ticks, 0, kLongest),
    MAZECHASE_STORED_AS(assist_range, hunt.assist_range, 0, kMaxCells),
    MAZECHASE_STORED_AS(hunt_pellet_clock_ticks, hunt.pellet_clock_ticks, 0, kLongest),
    MAZECHASE_STORED_AS(rush_ticks, rush.ticks, 1, kLongest),
    MAZECHASE_STORED_AS(rush_gear_ticks, rush.gear_ticks, 1, kLongest),
    MAZECHASE_STORED_AS(top_gear, rush.top_gear, 0, 100),
    MAZECHASE_STORED_AS(fall_gears, rush.fall_gears, 0, 100),
    MAZECHASE_STORED_AS(gear_dot_points, rush.gear_dot_points, 0, kMostPoints),
    MAZECHASE_STORED_AS(prize_points, rush.prize_points, 0, kMostPoints),
    MAZECHASE_RULE(speed_percent, 25, 200),
    MAZECHASE_RULE(teams, 0, kMaxTeams),
    MAZECHASE_RULE(varied_mazes, 0, 1),
    MAZECHASE_RULE(seed, 0, kLargestSeed),
    MAZECHASE_STORED_AS(item_clock_ticks, items.clock_ticks, 0, kLongest),
    MAZECHASE_STORED_AS(hunt_item_clock_ticks, hunt.item_clock_ticks, 0, kLongest),
    MAZECHASE_STORED_AS(bolt_odds, items.bolt_odds, 0, 100),
    MAZECHASE_STORED_AS(freeze_odds, items.freeze_odds, 0, 100),
    MAZECHASE_STORED_AS(lure_odds, items.lure_odds, 0, 100),
    MAZECHASE_STORED_AS(peels_odds, items.peels_odds, 0, 100),
    MAZECHASE_STORED_AS(dash_odds, items.dash_odds, 0, 100),
    MAZECHASE_STORED_AS(stun_ticks, items.stun_ticks, 1, kLongestEffect),
    MAZECHASE_STORED_AS(freeze_cells, items.freeze_cells, 1, kWidestSight),
    MAZECHASE_STORED_AS(freeze_ticks, items.freeze_ticks, 1, kLongestEffect),
    MAZECHASE_STORED_AS(lure_ticks, items.lure_ticks, 1, kLongestEffect),
    MAZECHASE_STORED_AS(dash_ticks, items.dash_ticks, 1, kLongestEffect),
    MAZECHASE_STORED_AS(players_per_pellet, versus.players_per_pellet, 0, kMaxSeats),
    MAZECHASE_STORED_AS(finale_ticks, versus.finale_ticks, 0, kLongest),
    MAZECHASE_STORED_AS(finale_factor, versus.finale_factor, 1, 10),
    MAZECHASE_STORED_AS(loot_percent, versus.loot_percent, 0, 100),
    MAZECHASE_STORED_AS(hit_loot_percent, versus.hit_loot_percent, 0, 100),
    MAZECHASE_STORED_AS(leader_loot_percent, versus.leader_loot_percent, 0, 100),
    MAZECHASE_STORED_AS(second_chances, knockout.second_chances, 0, 1),
    MAZECHASE_STORED_AS(runs_in_turn, hunt.runs_in_turn, 0, 1),
    MAZECHASE_STORED_AS(players_per_serving, coop.players_per_serving, 0, kMaxSeats),
    MAZECHASE_SEAT(0),
    MAZECHASE_SEAT(1),
    MAZECHASE_SEAT(2),
    MAZECHASE_SEAT(3),
    MAZECHASE_SEAT(4),
    MAZECHASE_SEAT(5),
    MAZECHASE_SEAT(6),
    MAZECHASE_SEAT(7),
};
#undef MAZECHASE_SEAT
#undef MAZECHASE_RULE
#undef MAZECHASE_STORED_AS
constexpr std::size_t kOtherMembers = 9;  // the name, the levels, and the groups of values
constexpr std::size_t kValuesOfModes = count_members<CoopRules>() + count_members<VersusRules>() +
                                       count_members<HuntRules>() + count_members<KnockoutRules>() +
                                       count_members<RushRules>() + count_members<ItemRules>() +
                                       kMaxSeats * count_members<SeatTerms>();
static_assert(kRuleValues.size() == count_members<Rules>() - kOtherMembers + kValuesOfModes,
              "list every value of Rules, or replays will lack it");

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

const RuleValue& rule_value_named(std::string_view name) {
  const auto* rule = ranges::find(kRuleValues, name, &RuleValue::name);
  if (rule == kRuleValues.end()) {
    throw InputError(msg("the rule value '{name}' is unknown; it may come from a newer mazechase", name));
  }
  return *rule;
}

void set_rule(Rules& rules, std::string_view name, std::int64_t value) {
  const RuleValue& rule = rule_value_named(name);
  rule.place_in(rules) = checked(name, value, rule.least, rule.most);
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
