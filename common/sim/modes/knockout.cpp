// One life a round, and the last runner standing wins it. Those who are out steer the ghosts.
#include "common/sim/board.hpp"
#include "common/sim/modes/modes.hpp"
#include "common/sim/pellet_clock.hpp"
#include "common/sim/rivals.hpp"
#include "common/sim/teams.hpp"

namespace mazechase::sim {
namespace {

class Knockout final : public Mode {
 public:
  Knockout()
      : Mode({.name = "knockout",
              .default_rules = "brawl",
              .needs_rivals = true,
              .has_rescues = false,
              .shares_pellets = false,
              .has_one_life = true,
              .has_teams = true}) {}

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
    const SeatSet began_tick = still_in(state);
    const SeatSet out = outcome.caught | eat_rivals(world, outcome.caught);
    if (!out.empty()) knock_out(world, out, outcome);
    if (outcome.food_eaten) {
      refill_halves(world);
      hurry_pellet_clock(state, world.rules.knockout.dot_hurry_ticks);
    }
    if (outcome.pellet_eaten) wind_pellet_clock(world, world.rules.knockout.pellet_clock_ticks);
    quicken(world);

    const SeatSet standing = still_in(state);
    const bool timed_out = state.time_left.count_down();
    const int fewest_to_go_on = std::min(count_sides(state, state.seated), 2);
    if (count_sides(state, standing) >= fewest_to_go_on && !timed_out) return;
    finish_round(world, round_winner(state, standing.empty() ? began_tick : standing), clocks(world.rules));
  }

  [[nodiscard]] SeatSet leaders(const State& state) const override {
    return side_of(state, round_winner(state, still_in(state)));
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

  static SeatSet still_in(const State& state) { return state.seated - seats_with(state, Role::hunting); }

  // Among those who fell together, or outlasted the clock, the round's points decide.
  static MaybeSeat round_winner(const State& state, SeatSet last) {
    return count_sides(state, last) == 1 ? MaybeSeat(*last.begin()) : round_leader(state, last);
  }

  static void knock_out(const World& world, SeatSet out, const TickOutcome& outcome) {
    State& state = world.state;
    for (const Seat seat : in_board_order(state, out)) {
      for (const Seat catcher : outcome.catchers[seat]) state.players[catcher].score += world.rules.rival_points;
      ++state.players[seat].falls;
      become_hunter(state.players[seat]);
      hand_out_ghosts(state);
    }
    // Only now is it known whether the round goes on.
    for (const Seat seat : out) {
      for (const Seat catcher : outcome.catchers[seat]) give_second_chance(world, catcher);
    }
    hand_out_ghosts(state);
  }

  // Not for ending the round: whoever is then left has earned it.
  static void give_second_chance(const World& world, Seat seat) {
    State& state = world.state;
    Player& player = state.players[seat];
    if (world.rules.knockout.second_chances == 0 || player.came_back || count_sides(state, still_in(state)) < 2) return;
    player.came_back = true;
    player.role = Role::returning;
    player.queued = Direction::none;
    player.comeback.start(world.rules.comeback_ticks);
    world.report({.kind = EventKind::came_back, .seat = seat});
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
