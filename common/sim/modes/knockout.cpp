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
              .needs_rivals = true,
              .has_rescues = false,
              .shares_pellets = false,
              .has_one_life = true}) {}

  void begin(const World& world) const override {
    seats_changed(world, world.state.seated);
    begin_rounds(world, world.rules.knockout_wins, clocks(world.rules));
  }

  void seats_changed(const World& world, SeatSet joined) const override {
    State& state = world.state;
    for (const Seat seat : joined) {
      if (!admits(state)) become_hunter(state.players[seat]);
    }
    set_ghost_count(world, ghosts_for_runners(state.seated.size()));
    hand_out_ghosts(state);
  }

  void settle(const World& world, const TickEvents& events) const override {
    State& state = world.state;
    const SeatSet began_tick = seats_with(state, Role::running);
    const SeatSet out = events.caught | eat_rivals(world);
    if (!out.empty()) knock_out(world, out, events);
    if (events.food_eaten) {
      refill_halves(world);
      hurry_pellet_clock(state, world.rules.dot_hurry_ticks);
    }
    if (events.pellet_eaten) wind_pellet_clock(world, world.rules.knockout_pellet_clock_ticks);
    quicken(world);

    const SeatSet standing = began_tick - out;
    const bool timed_out = state.time_left.count_down();
    const int fewest_to_go_on = std::min(state.seated.size(), 2);
    if (standing.size() >= fewest_to_go_on && !timed_out) return;
    // Among those who fell together, or outlasted the clock, the round's points decide.
    const SeatSet last = standing.empty() ? began_tick : standing;
    finish_round(world, last.size() == 1 ? MaybeSeat(*last.begin()) : round_leader(state, last), clocks(world.rules));
  }

  [[nodiscard]] bool admits(const State& state) const override { return is_still_even(state); }
  [[nodiscard]] int rounds(const Rules& rules) const override { return rules.most_rounds; }
  [[nodiscard]] BestScores best_scores(const Rules& /*rules*/) const override { return BestScores::none; }

  void shorten(Rules& rules) const override { --rules.knockout_wins; }
  void lengthen(Rules& rules) const override {
    rules.knockout_wins += 2;
    rules.most_rounds *= 2;
  }

 private:
  static RoundClocks clocks(const Rules& rules) {
    return {rules.knockout_round_ticks, rules.knockout_pellet_clock_ticks};
  }

  static void knock_out(const World& world, SeatSet out, const TickEvents& events) {
    State& state = world.state;
    for (const Seat seat : in_board_order(state, out)) {
      for (const Seat catcher : events.catchers[seat]) state.players[catcher].score += world.rules.rival_points;
      ++state.players[seat].falls;
      become_hunter(state.players[seat]);
      hand_out_ghosts(state);
    }
  }

  static void quicken(const World& world) {
    State& state = world.state;
    if (!state.gear_left.running()) state.gear_left.start(world.rules.knockout_gear_ticks);
    if (state.gear_left.count_down() && state.gear < std::numeric_limits<std::uint8_t>::max()) ++state.gear;
  }
};

}  // namespace

const Mode& knockout() {
  static const Knockout kMode;
  return kMode;
}

}  // namespace mazechase::sim
