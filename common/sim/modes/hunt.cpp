// Players steer the ghosts, and take turns at running.
#include "common/sim/board.hpp"
#include "common/sim/darkness.hpp"
#include "common/sim/fitting.hpp"
#include "common/sim/items/items.hpp"
#include "common/sim/modes/modes.hpp"
#include "common/sim/pellet_clock.hpp"
#include "common/sim/rivals.hpp"
#include "common/sim/rules/help.hpp"

namespace mazechase::sim {
namespace {

constexpr int kPlayersForTwoRunners = 6;

class Hunt final : public Mode {
 public:
  Hunt()
      : Mode({.name = "hunt",
              .default_rules = "brawl",
              .needs_rivals = true,
              .has_rescues = false,
              .shares_pellets = true,
              .can_be_dark = true}) {}

  void begin(const World& first) const override {
    State& state = first.state;
    const World world = deal_roomy_maze(first, runners_wanted(state) > 1);
    wind_pellet_clock(world, world.rules.hunt.pellet_clock_ticks);
    state.time_left.start(world.rules.hunt.ticks);
    int places = runners_wanted(state);
    for (const Seat seat : state.seated) {
      if (places-- > 0) {
        state.players[seat].run.start(world.rules.hunt.run_ticks);
      } else {
        become_hunter(state.players[seat]);
      }
    }
    fit_ghosts(world);
    if (is_dark(world.setup)) hide_runners(world);
  }

  void seats_changed(const World& world, SeatSet joined) const override {
    State& state = world.state;
    const SeatSet others = state.seated - joined;
    for (const Seat seat : joined) {
      become_hunter(state.players[seat]);
      // Level with the others, or a latecomer would do all the running until it had caught up.
      if (!others.empty()) state.players[seat].ran = state.players[has_run_least(state, others)].ran;
    }
    while (runners(state).size() < runners_wanted(state)) {
      become_runner(world, has_run_least(state, seats_with(state, Role::hunting)));
    }
    fit_ghosts(world);
  }

  void settle(const World& world, const TickOutcome& outcome) const override {
    State& state = world.state;
    if (outcome.food_eaten) refill_halves(world);
    if (outcome.pellet_eaten) wind_pellet_clock(world, world.rules.hunt.pellet_clock_ticks);
    SeatSet done = outcome.caught;
    for (const Seat seat : seats_with(state, Role::running) - outcome.caught) {
      if (!state.players[seat].run.count_down()) continue;
      state.players[seat].score += world.rules.hunt.survival_points;
      world.report({.kind = EventKind::survived, .seat = seat, .points = world.rules.hunt.survival_points});
      done.add(seat);
    }
    if (!done.empty()) change_runners(world, done, outcome);
    if (is_dark(world.setup)) look_around(world);
    if (state.time_left.count_down()) state.phase = Phase::finished;
  }

  [[nodiscard]] bool admits(const State& /*state*/) const override { return true; }
  [[nodiscard]] BestScores best_scores(const Rules& /*rules*/) const override { return BestScores::each_player; }

  void shorten(Rules& rules) const override { rules.hunt.ticks /= 2; }
  void lengthen(Rules& rules) const override { rules.hunt.ticks *= 2; }

 private:
  static SeatSet runners(const State& state) { return state.seated - seats_with(state, Role::hunting); }

  static int runners_wanted(const State& state) {
    return state.seated.size() >= kPlayersForTwoRunners ? 2 : std::min(state.seated.size(), 1);
  }

  // Ties go by the ghost that each steers, in an order that turns with the tick, so that seat order decides nothing.
  static Seat has_run_least(const State& state, SeatSet among) {
    const auto rank = [&](Seat seat) {
      const auto ghost = ghost_driven_by(state, seat);
      return std::pair(state.players[seat].ran, ghost ? (*ghost + state.tick.count) % state.ghost_count : kMaxGhosts);
    };
    Seat least = *among.begin();
    for (const Seat seat : among) {
      if (rank(seat) < rank(least)) least = seat;
    }
    return least;
  }

  static void become_runner(const World& world, Seat seat) {
    Player& player = world.state.players[seat];
    player.role = Role::returning;
    player.queued = Direction::none;
    player.guards = guards_for(player, *world.setup.mode);
    shake_off_items(player);
    player.comeback.start(world.rules.comeback_ticks);
    player.run.start(world.rules.hunt.run_ticks);
  }

  static void pay_for_catch(const World& world, const Player& runner, SeatSet catchers) {
    State& state = world.state;
    const int range = world.rules.hunt.assist_range;
    SeatSet paid = catchers;
    for (const Ghost& ghost : state.ghosts) {
      if (range == 0 || !ghost.driver || ghost.mode == GhostMode::eaten) continue;
      const Maze& maze = world.maze;
      if (maze.distance(maze.cell_under(ghost.body.at), maze.cell_under(runner.body.at)) <= range)
        paid.add(*ghost.driver);
    }
    for (const Seat seat : paid)
      state.players[seat].score += world.rules.hunt.catch_points / (range == 0 ? 1 : paid.size());
  }

  static void change_runners(const World& world, SeatSet done, const TickOutcome& outcome) {
    State& state = world.state;
    SeatSet hunters = seats_with(state, Role::hunting);
    for (const Seat seat : in_board_order(state, done)) {
      Player& runner = state.players[seat];
      runner.ran += world.rules.hunt.run_ticks - runner.run.left;
      if (outcome.caught.has(seat)) {
        ++runner.falls;
        pay_for_catch(world, runner, outcome.catchers[seat]);
      }
      become_hunter(runner);
      if (runners(state).size() >= runners_wanted(state)) continue;

      const SeatSet catchers = world.rules.hunt.runs_in_turn != 0 ? SeatSet() : outcome.catchers[seat] & hunters;
      const Seat next = hunters.empty() ? seat : has_run_least(state, catchers.empty() ? hunters : catchers);
      if (const auto ghost = ghost_driven_by(state, next)) state.ghosts[*ghost].driver = seat;
      hunters.remove(next);
      become_runner(world, next);
    }
    fit_ghosts(world);
  }

  static void fit_ghosts(const World& world) {
    set_ghost_count(world, std::max(kFewestGhosts, seats_with(world.state, Role::hunting).size()));
    hand_out_ghosts(world.state);
  }
};

}  // namespace

const Mode& hunt() {
  static const Hunt kMode;
  return kMode;
}

}  // namespace mazechase::sim
