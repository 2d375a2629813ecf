// The rule values that belong to one mode each. rules.cpp has the names under which they are stored.
#pragma once

namespace mazechase::sim {

struct CoopRules {
  int clearing_wins = 0;
  int clear_points = 1000;
  int lives = 3;
  int extra_life_score = 0;  // 0: never

  bool operator==(const CoopRules&) const = default;
};

struct VersusRules {
  int rounds = 3;
  int round_ticks = 7200;
  int wins = 0;  // 0: the points of all rounds decide

  bool operator==(const VersusRules&) const = default;
};

struct HuntRules {
  int ticks = 21600;
  int run_ticks = 2700;
  int catch_points = 500;
  int survival_points = 500;
  int assist_range = 0;  // hunters this near a catch share its points; 0: each catcher gets them all
  int pellet_clock_ticks = 0;
  int darkness = 0;
  int sight_cells = 3;
  int lamp_cells = 6;
  int lamp_ticks = 600;

  bool operator==(const HuntRules&) const = default;
};

struct KnockoutRules {
  int wins = 3;
  int round_ticks = 5400;
  int gear_ticks = 330;
  int slow_start = 24;  // taken off the ghosts' speed
  int pellet_clock_ticks = 0;
  int dot_hurry_ticks = 14;  // what a bite takes off the pellet's clock

  bool operator==(const KnockoutRules&) const = default;
};

struct RushRules {
  int ticks = 10800;
  int gear_ticks = 600;
  int top_gear = 10;
  int fall_gears = 3;
  int gear_dot_points = 4;
  int prize_points = 500;

  bool operator==(const RushRules&) const = default;
};

}  // namespace mazechase::sim
