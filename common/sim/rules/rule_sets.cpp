#include <algorithm>

#include "common/sim/rules/catalog.hpp"

namespace mazechase::sim {
namespace {

Rules classic() {
  Rules rules;
  rules.name = "classic";
  rules.levels = {{80, 80, 64, 64, 64, 0, 0, 64, 0, 64, 0, {}}};
  rules.straight_line_distance = 0;
  rules.ties_vertical_first = 0;
  rules.reverse_between_centres = 0;
  rules.pen_exit = kPenAimsAtDoor;
  rules.wave_reversal = kReverseNever;
  rules.pellets = 0;
  rules.coop.clearing_wins = 1;
  rules.coop.clear_points = 0;
  rules.interlude_ticks = 0;
  return rules;
}

Rules scatter() {
  Rules rules;
  rules.name = "scatter";
  rules.levels = {{80, 80, 75, 75, 50, 0, 0, 75, 0, 75, 420, {420, 1200, 420, 1200, 300, 1200, 300}}};
  rules.wave_reversal = kReverseIntoChase;
  rules.release_ticks = 0;
  return rules;
}

// The figures are from Jamey Pittman's The Pac-Man Dossier.
std::vector<Level> arcade_levels() {
  struct Pace {
    int runner, powered, ghost, tunnel, frightened;
    std::array<int, kWaves> waves;
  };
  constexpr Pace kGentle{80, 90, 75, 40, 50, {420, 1200, 420, 1200, 300, 1200, 300}};
  constexpr Pace kBrisk{90, 95, 85, 45, 55, {420, 1200, 420, 1200, 300, 61980, 1}};
  constexpr Pace kFast{100, 100, 95, 50, 60, {300, 1200, 300, 1200, 300, 62220, 1}};
  constexpr Pace kOutrun{90, 90, 95, 50, 60, kFast.waves};

  std::vector<Level> levels;
  const auto add = [&](const Pace& pace, int fruit_points, int rage_dots, int fright_seconds) {
    levels.push_back({pace.runner, pace.powered, pace.ghost, pace.tunnel, pace.frightened, fruit_points, rage_dots,
                      pace.ghost + 5, rage_dots / 2, pace.ghost + 10, fright_seconds * kTicksPerSecond, pace.waves});
  };
  add(kGentle, 100, 20, 6);
  add(kBrisk, 300, 30, 5);
  for (const int fright : {4, 3}) add(kBrisk, 500, 40, fright);
  add(kFast, 700, 40, 2);
  add(kFast, 700, 50, 5);
  for (const int fright : {2, 2}) add(kFast, 1000, 50, fright);
  for (const int fright : {1, 5}) add(kFast, 2000, 60, fright);
  add(kFast, 3000, 60, 2);
  add(kFast, 3000, 80, 1);
  for (const int fright : {1, 3}) add(kFast, 5000, 80, fright);
  for (const int fright : {1, 1, 0, 1}) add(kFast, 5000, 100, fright);
  for (const int fright : {0, 0}) add(kFast, 5000, 120, fright);
  add(kOutrun, 5000, 120, 0);
  return levels;
}

Rules arcade() {
  Rules rules;
  rules.name = "arcade";
  rules.levels = arcade_levels();
  rules.dot_rest_ticks = 1;
  rules.pellet_rest_ticks = 3;
  rules.coop.extra_life_score = 10'000;
  rules.interlude_ticks = 120;
  return rules;
}

Rules party() {
  Rules rules;
  rules.name = "party";
  rules.levels = {{80, 104, 70, 45, 50, 200, 0, 70, 0, 70, 330, {300, 1200, 240, 1200, 240, 0, 0}}};
  rules.interlude_ticks = 120;
  rules.ghost_points = 100;
  rules.rival_points = 200;
  rules.comeback_ticks = 120;
  rules.shield_ticks = 90;
  rules.fitted_mazes = 1;
  rules.separate_pads = 1;
  rules.restless_ghosts = 1;
  rules.fear_range = 8;
  rules.fruit_clock_ticks = 1500;
  rules.pellet_clock_ticks = 900;

  rules.versus.wins = 3;
  rules.versus.round_ticks = 2400;
  rules.knockout.pellet_clock_ticks = 3600;

  rules.hunt.ticks = 18000;
  rules.hunt.run_ticks = 2400;
  rules.hunt.catch_points = 1200;
  rules.hunt.darkness = 1;
  rules.hunt.assist_range = 6;
  rules.hunt.pellet_clock_ticks = 2100;
  return rules;
}

Rules brawl() {
  Rules rules = party();
  rules.name = "brawl";
  rules.levels.front().fright_ticks = 280;
  rules.varied_mazes = 1;
  rules.versus_interlude_ticks = 360;
  rules.items.clock_ticks = 1200;

  rules.versus.players_per_pellet = 4;
  rules.versus.finale_ticks = 420;
  rules.versus.loot_percent = 24;
  rules.versus.hit_loot_percent = 10;
  rules.knockout.second_chances = 1;
  rules.hunt.runs_in_turn = 1;
  rules.hunt.item_clock_ticks = 900;
  rules.coop.players_per_serving = 2;
  return rules;
}

}  // namespace

std::span<const RuleSet> rule_sets() {
  static const std::array kRuleSets{RuleSet{arcade(), kTourName}, RuleSet{classic(), "lantern"},
                                    RuleSet{scatter(), "garden"}, RuleSet{party(), kCircuitName},
                                    RuleSet{brawl(), kCircuitName}};
  return kRuleSets;
}

}  // namespace mazechase::sim
