// One life a round, and the last runner standing wins it. Those who are out steer the ghosts.
#include "common/sim/board.hpp"
#include "common/sim/modes/modes.hpp"
#include "common/sim/pellet_clock.hpp"
#include "common/sim/rivals.hpp"

namespace mazechase::sim {
namespace {

class Knockout final : public Mode {
 public:
  Knockout()
      : Mode({.name = "knockout",
              .default_rules = "party",
              .needs_rivals = true,
              .has_rescues = false,
              .shares_pellets = false,
              .has_one_life = true}) {}

  void begin(const World& world) const override {
    seats_changed(world, world.state.seated);
    begin_rounds(world, world.rules.knockout.wins, clocks(world.rules));
  }

  void seats_changed(const World& world, SeatSet joined) const override {
    State& state = world.state;
    for (const Seat seat : joined) {
      if (!admits(state)) become_hunter(state.players[seat]);
    }
    set_ghost_count(world, ghosts_for_runners(state.seated.size()));
    hand_out_ghosts(state);
  }

  void settle(const World& world, const TickOutcome& outcome) const override {
    State& state = world.state;
    const SeatSet began_tick = seats_with(state, Role::running);
    const SeatSet out = outcome.caught | eat_rivals(world, outcome.caught);
    if (!out.empty()) knock_out(world, out, outcome);
    if (outcome.food_eaten) {
      refill_halves(world);
      hurry_pellet_clock(state, world.rules.knockout.dot_hurry_ticks);
    }
    if (outcome.pellet_eaten) wind_pellet_clock(world, world.rules.knockout.pellet_clock_ticks);
    quicken(world);

    const SeatSet standing = began_tick - out;
    const bool timed_out = state.time_left.count_down();
    const int fewest_to_go_on = std::min(state.seated.size(), 2);
    if (standing.size() >= fewest_to_go_on && !timed_out) return;
    finish_round(world, round_winner(state, standing.empty() ? began_tick : standing), clocks(world.rules));
  }

  [[nodiscard]] SeatSet leaders(const State& state) const override {
    return SeatSet::of(round_winner(state, seats_with(state, Role::running)));
  }

  [[nodiscard]] bool admits(const State& state) const override { return is_still_even(state); }
  [[nodiscard]] int rounds(const Rules& rules) const override { return rules.most_rounds; }
  [[nodiscard]] BestScores best_scores(const Rules& /*rules*/) const override { return BestScores::none; }

  void shorten(Rules& rules) const override { --rules.knockout.wins; }
  void lengthen(Rules& rules) const override {
    rules.knockout.wins += 2;
    rules.most_rounds *= 2;
  }

 private:
  static RoundClocks clocks(const Rules& rules) {
    return {rules.knockout.round_ticks, rules.knockout.pellet_clock_ticks};
  }

  // Among those who fell together, or outlasted the clock, the round's points decide.
  static MaybeSeat round_winner(const State& state, SeatSet last) {
    return last.size() == 1 ? MaybeSeat(*last.begin()) : round_leader(state, last);
  }

  static void knock_out(const World& world, SeatSet out, const TickOutcome& outcome) {
    State& state = world.state;
    for (const Seat seat : in_board_order(state, out)) {
      for (const Seat catcher : outcome.catchers[seat]) state.players[catcher].score += world.rules.rival_points;
      ++state.players[seat].falls;
      become_hunter(state.players[seat]);
      hand_out_ghosts(state);
    }
  }

  static void quicken(const World& world) {
    State& state = world.state;
    if (!state.gear_left.running()) state.gear_left.start(world.rules.knockout.gear_ticks);
    if (!state.gear_left.count_down() || state.gear == std::numeric_limits<std::uint8_t>::max()) return;
    ++state.gear;
    world.report({.kind = EventKind::gear_up});
  }
};

}  // namespace

const Mode& knockout() {
  static const Knockout kMode;
  return kMode;
}

}  // namespace mazechase::sim
