// The rule values that belong to one mode each. rules.cpp has the names under which they are stored.
#pragma once

namespace mazechase::sim {

struct CoopRules {
  int clearing_wins = 0;
  int clear_points = 1000;
  int lives = 3;
  int extra_life_score = 0;     // 0: never
  int players_per_serving = 0;  // a maze must be eaten once for each so many players; 0: once in all

  bool operator==(const CoopRules&) const = default;
};

struct VersusRules {
  int rounds = 3;
  int round_ticks = 7200;
  int wins = 0;                // 0: the points of all rounds decide
  int players_per_pellet = 0;  // so many share each of the scarce pellets that come together; 0: one in all
  int finale_ticks = 0;        // a round's last, in which points are multiplied
  int finale_factor = 2;
  int loot_percent = 0;         // of the round's points, spilled by a fall
  int hit_loot_percent = 0;     // and by an item's hit
  int leader_loot_percent = 0;  // spilled on top of either by whoever leads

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
  int runs_in_turn = 0;  // else a catcher runs next
  int item_clock_ticks = 0;

  bool operator==(const HuntRules&) const = default;
};

struct KnockoutRules {
  int wins = 3;
  int round_ticks = 5400;
  int gear_ticks = 330;
  int slow_start = 24;  // taken off the ghosts' speed
  int pellet_clock_ticks = 0;
  int dot_hurry_ticks = 14;  // what a bite takes off the pellet's clock
  int second_chances = 0;    // a ghost that catches someone runs again, once a round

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
