// Everyone for themselves, in timed rounds.
#include "common/sim/board.hpp"
#include "common/sim/modes/modes.hpp"
#include "common/sim/pellet_clock.hpp"
#include "common/sim/rivals.hpp"

namespace mazechase::sim {
namespace {

class Versus final : public Mode {
 public:
  Versus()
      : Mode({.name = "versus",
              .needs_rivals = true,
              .has_rescues = false,
              .shares_pellets = false,
              .in_first_release = true}) {}

  void begin(const World& world) const override {
    const Rules& rules = world.rules;
    seats_changed(world, world.state.seated);
    if (rules.versus_wins != 0) return begin_rounds(world, rules.versus_wins, clocks(rules));
    world.state.time_left.start(rules.versus_round_ticks);
    wind_pellet_clock(world, rules.pellet_clock_ticks);
  }

  void seats_changed(const World& world, SeatSet /*joined*/) const override {
    set_ghost_count(world, ghosts_for_runners(world.state.seated.size()));
  }

  void settle(const World& world, const TickEvents& events) const override {
    State& state = world.state;
    for (const Seat seat : events.caught | eat_rivals(world)) knock_down(world, seat);
    if (events.food_eaten) refill_halves(world);
    if (events.pellet_eaten) wind_pellet_clock(world, world.rules.pellet_clock_ticks);
    if (!state.time_left.count_down()) return;
    if (state.wins_needed != 0) {
      return finish_round(world, round_leader(state, state.seated), clocks(world.rules));
    }
    if (state.round >= rounds(world.rules)) {
      state.phase = Phase::finished;
      return;
    }
    ++state.round;
    deal(world);
    state.time_left.start(world.rules.versus_round_ticks);
    begin_interlude(state, Interlude::round, world.rules.versus_interlude_ticks);
  }

  [[nodiscard]] bool admits(const State& state) const override { return is_still_even(state); }

  [[nodiscard]] int rounds(const Rules& rules) const override {
    return rules.versus_wins != 0 ? rules.most_rounds : rules.versus_rounds;
  }

  [[nodiscard]] BestScores best_scores(const Rules& rules) const override {
    return rules.versus_wins != 0 ? BestScores::none : BestScores::each_player;
  }

  void shorten(Rules& rules) const override {
    if (rules.versus_wins != 0) {
      --rules.versus_wins;
    } else {
      rules.versus_rounds = 1;
    }
  }

  void lengthen(Rules& rules) const override {
    if (rules.versus_wins != 0) {
      rules.versus_wins += 2;
      rules.most_rounds *= 2;
    } else {
      rules.versus_rounds += 2;
    }
  }

 private:
  // The first pellet takes half the time, so that the round does not open with a lull.
  static RoundClocks clocks(const Rules& rules) {
    return {rules.versus_round_ticks, (rules.pellet_clock_ticks + 1) / 2};
  }
};

}  // namespace

const Mode& versus() {
  static const Versus kMode;
  return kMode;
}

}  // namespace mazechase::sim
