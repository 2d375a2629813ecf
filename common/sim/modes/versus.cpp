// Everyone for themselves, in timed rounds.
#include "common/sim/board.hpp"
#include "common/sim/modes/modes.hpp"
#include "common/sim/movement.hpp"

namespace mazechase::sim {
namespace {

class Versus final : public Mode {
 public:
  Versus() : Mode({.name = "versus", .needs_rivals = true, .has_rescues = false, .shares_pellets = false}) {}

  void begin(const World& world) const override {
    world.state.time_left.start(world.rules.versus_round_ticks);
    seats_changed(world, world.state.seated);
  }

  void seats_changed(const World& world, SeatSet /*joined*/) const override {
    set_ghost_count(world, ghosts_for_runners(world.state.seated.size()));
  }

  void settle(const World& world, const TickEvents& events) const override {
    State& state = world.state;
    for (const Seat seat : events.caught | eat_rivals(world)) knock_down(world, seat);
    if (events.food_eaten) refill_halves(world);
    if (!state.time_left.count_down()) return;
    if (state.round >= rounds(world.rules)) {
      state.phase = Phase::finished;
      return;
    }
    ++state.round;
    deal(world);
    state.time_left.start(world.rules.versus_round_ticks);
    begin_interlude(state, Interlude::round, world.rules.versus_interlude_ticks);
  }

  [[nodiscard]] bool admits(const State& state) const override {
    constexpr Tick kStillEven{5 * kTicksPerSecond};
    return state.phase == Phase::interlude || state.tick < kStillEven;
  }

  [[nodiscard]] int rounds(const Rules& rules) const override { return rules.versus_rounds; }

 private:
  static SeatSet eat_rivals(const World& world) {
    State& state = world.state;
    SeatSet eaten;
    if (!state.fright.running()) return eaten;
    const MaybeSeat leader = sole_leader(state);  // settled first, so that the order of the bites cannot matter
    for (const Seat victim : state.seated) {
      Player& prey = state.players[victim];
      if (!is_exposed(prey) || prey.power.running()) continue;
      const int points = prey.spared.running() ? 0 : world.rules.rival_points * (leader == victim ? 2 : 1);
      for (const Seat seat : state.seated) {
        Player& eater = state.players[seat];
        if (!is_exposed(eater) || !eater.power.running()) continue;
        if (!touching(eater.body.at, prey.body.at, world.maze)) continue;
        eater.score += points;
        eaten.add(victim);
      }
      if (eaten.has(victim) && !prey.spared.running()) prey.spared.start(world.rules.spared_ticks);
    }
    return eaten;
  }
};

}  // namespace

const Mode& versus() {
  static const Versus kMode;
  return kMode;
}

}  // namespace mazechase::sim
