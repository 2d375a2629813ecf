#include "common/bot/lookahead.hpp"

#include "common/sim/actors/movement.hpp"
#include "common/sim/actors/runners.hpp"
#include "common/sim/fields.hpp"
#include "common/sim/step.hpp"

namespace mazechase::bot {
namespace {

using sim::Direction;

class Search {
 public:
  Search(const sim::WorldView& world, sim::Seat seat, Foresight foresight)
      : world_(world),
        seat_(seat),
        horizon_(foresight.ticks),
        steps_left_(kStepsPerTickOfForesight * horizon_),
        heeds_items_(foresight.heeds_items) {}

  // How many ticks from the search's start the runner lasts, at best, if it presses `way` now.
  int lasts(sim::State state, Direction way, int ticks) {  // NOLINT(misc-no-recursion): one level per junction
    const sim::Player& self = state.players[seat_];
    const sim::WorldView now(state, world_.setup);
    while (ticks < horizon_ && steps_left_-- > 0) {
      sim::Inputs inputs;
      inputs.presses[seat_] = std::exchange(way, Direction::none);
      sim::step(state, world_.setup, inputs);
      if (has_come_to_grief(self)) return ticks;
      if (state.phase != sim::Phase::playing || self.role != sim::Role::running) return horizon_;
      if (state.level != world_.state.level || state.round != world_.state.round) return horizon_;
      ++ticks;
      if (!decides_next_tick(now, self)) continue;

      const Ways ways = ways_from_danger(state);
      if (ways.count > 1) {
        int longest = ticks;
        for (int i = 0; i < ways.count && longest < horizon_; ++i) {
          longest = std::max(longest, lasts(state, ways.order[i], ticks));
        }
        return longest;
      }
      way = ways.order[0];
    }
    return ticks;
  }

 private:
  static constexpr int kStepsPerTickOfForesight = 6;

  // A bolt finds its mark on any way, so it rules none out.
  [[nodiscard]] bool has_come_to_grief(const sim::Player& self) const {
    const sim::Player& before = world_.state.players[seat_];
    const bool is_trapped = self.stun.running() && self.struck_by != sim::ItemKind::bolt;
    return self.falls != before.falls || self.guards < before.guards || (is_trapped && heeds_items_);
  }

  [[nodiscard]] Ways ways_from_danger(const sim::State& state) const {
    const sim::Maze& maze = world_.maze;
    const sim::Actor& body = state.players[seat_].body;
    const sim::Cell cell = sim::cell_ahead(body, maze);
    const sim::Exits exits = maze.exits(cell).onward(body.heading);
    return ways_by_cost(exits, [&](Direction way) {
      int nearest = sim::Maze::kUnreachable;
      for (int ghost = 0; exits.size() > 1 && ghost < state.ghost_count; ++ghost) {
        nearest =
            std::min(nearest, maze.distance(maze.cell_under(state.ghosts[ghost].body.at), maze.beside(cell, way)));
      }
      return -nearest;
    });
  }

  const sim::WorldView& world_;
  sim::Seat seat_;
  int horizon_;
  int steps_left_;
  bool heeds_items_;
};

// Nobody knows where a person will steer a ghost. Assume that it chases, and that it sees in the dark. Nor does anybody
// know where the next item will be.
sim::State as_foreseen(sim::State state, sim::Seat seat) {
  if (state.item_in.running()) state.item_in.start(sim::kLargest<sim::Timer>);
  state.veiled = true;  // which keeps the engine from hiding anyone again, and spares it the work
  for (sim::Player& player : state.players) player.unseen = false;
  for (sim::Ghost& ghost : state.ghosts) {
    if (ghost.driver && sim::side_of(state, seat).has(*ghost.driver)) continue;
    if (ghost.driver) state.wave = sim::kWaves;
    ghost.driver = {};
  }
  return state;
}

}  // namespace

bool decides_next_tick(const sim::WorldView& world, const sim::Player& runner) {
  return !runner.rest.running() && !runner.stun.running() &&
         sim::units_to_centre(runner.body) < sim::runner_speed(world, runner);
}

Direction first_safe_way(const sim::WorldView& world, sim::Seat seat, const Ways& ways, Foresight foresight) {
  const sim::State start = as_foreseen(world.state, seat);
  Direction best = ways.order[0];
  int longest = -1;
  for (int i = 0; i < ways.count && longest < foresight.ticks; ++i) {
    if (const int lasts = Search(world, seat, foresight).lasts(start, ways.order[i], 0); lasts > longest) {
      longest = lasts;
      best = ways.order[i];
    }
  }
  return best;
}

}  // namespace mazechase::bot
