// Everyone for themselves, in timed rounds.
#include "common/sim/board.hpp"
#include "common/sim/floor.hpp"
#include "common/sim/modes/modes.hpp"
#include "common/sim/pellet_clock.hpp"
#include "common/sim/rivals.hpp"

namespace mazechase::sim {
namespace {

class Versus final : public Mode {
 public:
  Versus()
      : Mode({.name = "versus",
              .default_rules = "brawl",
              .needs_rivals = true,
              .has_rescues = false,
              .shares_pellets = false,
              .has_teams = true,
              .has_loot = true}) {}

  void begin(const World& world) const override {
    const Rules& rules = world.rules;
    seats_changed(world, world.state.seated);
    if (rules.versus.wins != 0) return begin_rounds(world, rules.versus.wins, clocks(rules));
    world.state.time_left.start(rules.versus.round_ticks);
    wind_pellet_clock(world, rules.pellet_clock_ticks);
  }

  void seats_changed(const World& world, SeatSet /*joined*/) const override {
    set_ghost_count(world, ghosts_for_runners(world.state.seated.size()));
  }

  void settle(const World& world, const TickOutcome& outcome) const override {
    State& state = world.state;
    if (const SeatSet fallen = outcome.caught | eat_rivals(world, outcome.caught); !fallen.empty()) fell(world, fallen);
    if (outcome.food_eaten) refill_halves(world);
    if (outcome.pellet_eaten) wind_pellet_clock(world, world.rules.pellet_clock_ticks);
    if (!state.time_left.count_down()) {
      if (state.time_left.left == world.rules.versus.finale_ticks) world.report({.kind = EventKind::finale});
      return;
    }
    if (goes_by_rounds(state)) {
      return finish_round(world, round_leader(state, state.seated), clocks(world.rules));
    }
    world.report({.kind = EventKind::round_over});
    if (state.round >= rounds(world.rules)) {
      state.phase = Phase::finished;
      return;
    }
    ++state.round;
    deal(world);
    state.time_left.start(world.rules.versus.round_ticks);
    begin_interlude(state, Interlude::round, world.rules.versus_interlude_ticks);
  }

  [[nodiscard]] SeatSet leaders(const State& state) const override {
    return goes_by_rounds(state) ? side_of(state, round_leader(state, state.seated)) : Mode::leaders(state);
  }

  [[nodiscard]] bool admits(const State& state) const override { return is_still_even(state); }

  [[nodiscard]] int rounds(const Rules& rules) const override {
    return rules.versus.wins != 0 ? rules.most_rounds : rules.versus.rounds;
  }

  [[nodiscard]] BestScores best_scores(const Rules& rules) const override {
    return rules.versus.wins != 0 ? BestScores::none : BestScores::each_player;
  }

  void shorten(Rules& rules) const override {
    if (rules.versus.wins != 0) {
      --rules.versus.wins;
    } else {
      rules.versus.rounds = 1;
    }
  }

  void lengthen(Rules& rules) const override {
    if (rules.versus.wins != 0) {
      rules.versus.wins += 2;
      rules.most_rounds *= 2;
    } else {
      rules.versus.rounds += 2;
    }
  }

 private:
  static void fell(const World& world, SeatSet fallen) {
    const MaybeSeat leader = round_leader(world.state, world.state.seated);
    for (const Seat seat : in_board_order(world.state, fallen)) {
      spill(world, seat, world.rules.versus.loot_percent, leader);
      knock_down(world, seat);
    }
  }

  // The first pellet takes half the time, so that the round does not open with a lull.
  static RoundClocks clocks(const Rules& rules) {
    return {rules.versus.round_ticks, (rules.pellet_clock_ticks + 1) / 2};
  }
};

}  // namespace

const Mode& versus() {
  static const Versus kMode;
  return kMode;
}

}  // namespace mazechase::sim
