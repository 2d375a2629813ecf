// A rule set is a table of values. Nothing in the engine asks which one it is playing.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>
#include "common/sim/modes/values.hpp"
#include "common/sim/types.hpp"

namespace mazechase::sim {

// Raised when the engine plays the same values differently. Replays name the version that made them.
inline constexpr int kEngineVersion = 1;

inline constexpr int kWaves = 7;
inline constexpr int kMaxLevels = 64;
inline constexpr int kLargestSeed = 999'999;

// Two actors this fast still close in by less than the width of a contact, so they cannot pass through each other.
inline constexpr int kMaxSpeed = 300;

// Dot counts in the tables are for a maze of this many dots, and are scaled to the real one.
inline constexpr int kStandardDots = 244;

struct Level {
  int runner_speed = 0;
  int runner_speed_powered = 0;
  int ghost_speed = 0;
  int ghost_speed_tunnel = 0;
  int ghost_speed_frightened = 0;
  int fruit_points = 0;  // 0: no fruit
  int rage1_dots = 0;    // 0: no rage
  int rage1_speed = 0;
  int rage2_dots = 0;
  int rage2_speed = 0;
  int fright_ticks = 0;
  std::array<int, kWaves> waves{};  // scatter, chase, scatter...; chase for good from the first 0

  bool operator==(const Level&) const = default;
};

enum PenExit : int { kPenAimsAtDoor, kPenShortestWay, kPenNoRule };
enum Reversal : int { kReverseNever, kReverseIntoChase, kReverseEveryWave };

struct ItemRules {
  int clock_ticks = 0;  // in which one comes for each player; 0: there are none
  int bolt_odds = 1;
  int freeze_odds = 1;
  int lure_odds = 1;
  int peels_odds = 1;
  int dash_odds = 1;
  int stun_ticks = 60;
  int freeze_cells = 6;
  int freeze_ticks = 100;
  int lure_ticks = 300;
  int dash_ticks = 210;

  bool operator==(const ItemRules&) const = default;
};

// For whoever has the seat when the match opens.
struct SeatTerms {
  int team = 0;  // 0: the smallest
  int help = 0;

  bool operator==(const SeatTerms&) const = default;
};

// Each default is what a replay that does not name the value is played with, so a default never changes.
struct Rules {
  std::string name;
  std::vector<Level> levels;  // the last holds from then on

  int straight_line_distance = 1;  // else Manhattan
  int ties_vertical_first = 1;     // up, left, down, right; else left, right, up, down
  int reverse_between_centres = 1;
  int pen_exit = kPenShortestWay;
  int wave_reversal = kReverseEveryWave;
  int release_ticks = 60;
  int drifter_range = 8;
  int eaten_speed = 160;
  int regroup_ticks = 60;

  int ghost1_kind = 0;  // each a GhostKind
  int ghost2_kind = 1;
  int ghost3_kind = 2;
  int ghost4_kind = 3;
  int ghost5_kind = 0;
  int ghost6_kind = 1;

  int pellets = 1;  // else a pellet counts as a dot
  int dot_points = 10;
  int pellet_points = 50;
  int ghost_points = 200;
  int dot_rest_ticks = 0;
  int pellet_rest_ticks = 0;
  int fruit_ticks = 570;
  int first_fruit_dots = 70;
  int second_fruit_dots = 170;

  int interlude_ticks = 60;

  int comeback_ticks = 180;
  int shield_ticks = 120;
  int quarry_hold_ticks = 180;
  int quarry_crowding = 8;
  int refill_percent = 90;

  int versus_interlude_ticks = 180;
  int rival_points = 400;
  int spared_ticks = 600;

  int fitted_mazes = 0;     // rounds, and a hunt, take the mazes of the course that suit the head count
  int separate_pads = 0;    // a runner comes back far from the other runners too
  int restless_ghosts = 0;  // they patrol when they have no quarry, and go straight for one that stands still
  int fear_range = 0;  // among rivals, frightened ghosts flee only a holder this near, and catch others; 0: harmless
  int fruit_clock_ticks = 0;   // 0: fruit comes by the dots eaten
  int pellet_clock_ticks = 0;  // between scarce pellets; 0: they lie as the maze has them

  int most_rounds = 9;
  int gear_speed = 3;

  int speed_percent = 100;
  int teams = 0;         // under 2: none
  int varied_mazes = 0;  // a room puts the course's mazes in an order of its own
  int seed = 0;          // for what is to differ from match to match

  CoopRules coop;
  VersusRules versus;
  HuntRules hunt;
  KnockoutRules knockout;
  RushRules rush;
  ItemRules items;
  PerSeat<SeatTerms> seats{};

  bool operator==(const Rules&) const = default;

  [[nodiscard]] const Level& level(int number) const {
    return levels[std::min(static_cast<std::size_t>(number), levels.size()) - 1];
  }
};

// A rule value by name, as replays, text logs and the network carry it.
struct RuleValue {
  std::string_view name;
  int& (*place_in)(Rules&);
  int (*in)(const Rules&);
  int least;
  int most;
};

std::span<const RuleValue> rule_values();
// Throws InputError for a name that is none.
const RuleValue& rule_value_named(std::string_view name);

// A level as a row of numbers, in the order of its members.
inline constexpr std::size_t kLevelColumns = 11 + kWaves;
using LevelRow = std::array<int, kLevelColumns>;
LevelRow to_row(const Level& level);

// These two take values from outside. They throw InputError, naming the value, for one that cannot be played.
void set_rule(Rules& rules, std::string_view name, std::int64_t value);
Level level_from_row(std::span<const std::int64_t> row);

}  // namespace mazechase::sim
