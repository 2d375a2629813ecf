// The best score against the clock, alone or as a team.
#include "common/sim/actors/movement.hpp"
#include "common/sim/board.hpp"
#include "common/sim/fitting.hpp"
#include "common/sim/modes/modes.hpp"

namespace mazechase::sim {
namespace {

constexpr int kMostForAMiddlingMaze = 4;

class Rush final : public Mode {
 public:
  Rush()
      : Mode({.name = "rush",
              .default_rules = "party",
              .needs_rivals = false,
              .has_rescues = false,
              .shares_pellets = true,
              .gears_runners = true,
              .keeps_chain = true,
              .has_medals = true}) {}

  void begin(const World& first) const override {
    const World world = deal_roomy_maze(first, first.state.seated.size() > kMostForAMiddlingMaze);
    world.state.time_left.start(world.rules.rush.ticks);
    shift_gears(world, 0);
    seats_changed(world, world.state.seated);
  }

  void seats_changed(const World& world, SeatSet /*joined*/) const override {
    set_ghost_count(world, ghosts_for_runners(world.state.seated.size()));
  }

  void settle(const World& world, const TickOutcome& outcome) const override {
    State& state = world.state;
    for (const Seat seat : outcome.caught) knock_down(world, seat);
    for (int half = 0; half < 2; ++half) {
      if (has_prize(state, half)) {
        offer_prize(world, half);
      } else if (outcome.food_eaten && is_cleared(world, half)) {
        state.cleared_halves |= 1U << half;
        world.report({.kind = EventKind::prize_shown, .at = centre_of(world.maze.prize_cell(half))});
      }
    }
    shift_gears(world, outcome.caught.size());
    if (state.time_left.count_down()) state.phase = Phase::finished;
  }

  [[nodiscard]] bool admits(const State& /*state*/) const override { return true; }
  [[nodiscard]] BestScores best_scores(const Rules& /*rules*/) const override { return BestScores::team; }

  [[nodiscard]] Standings standings(const State& state) const override {
    return {.players = standings_of_rivals(state).players, .team = TeamStanding{team_score(state), 0, state.level}};
  }

  void shorten(Rules& rules) const override { rules.rush.ticks = rules.rush.ticks * 2 / 3; }
  void lengthen(Rules& rules) const override { rules.rush.ticks = rules.rush.ticks * 5 / 3; }

 private:
  // A middle column belongs to both halves, and holds up neither.
  static bool is_cleared(const World& world, int half) {
    const auto& halves = world.maze.food_halves();
    const auto only_in_this_half = [&](const Food& food) { return food.count() - food.count_within(halves[1 - half]); };
    return only_in_this_half(world.state.food) == 0 && only_in_this_half(world.maze.food()) != 0;
  }

  static void offer_prize(const World& world, int half) {
    State& state = world.state;
    const Point prize = centre_of(world.maze.prize_cell(half));
    for (const Seat seat : state.seated) {
      Player& player = state.players[seat];
      if (!is_exposed(player) || !touching(player.body.at, prize, world.maze)) continue;
      player.score += world.rules.rush.prize_points;
      world.report({.kind = EventKind::prize, .seat = seat, .at = prize, .points = world.rules.rush.prize_points});
      if (has_prize(state, half)) rebuild(world, half);
    }
  }

  // Pellets come back only now and then, or a quick team would never meet a ghost that is not frightened.
  static void rebuild(const World& world, int half) {
    State& state = world.state;
    const Maze& maze = world.maze;
    const bool with_pellets = !state.pellet_in.running();
    if (with_pellets) state.pellet_in.start(world.rules.pellet_clock_ticks);
    maze.food_halves()[half].for_each([&](int cell) {
      if (!state.food.has(cell) && (with_pellets || !maze.is_pellet(maze.cell_at(cell)))) state.food.flip(cell);
    });
    if (is_cleared(world, half)) state.food.add(maze.food_halves()[half]);  // it has nothing but pellets
    state.cleared_halves &= ~(1U << half);
  }

  static void shift_gears(const World& world, int falls) {
    State& state = world.state;
    const Rules& rules = world.rules;
    if (falls > 0) {
      // A team falls more often than one runner does, so each of its falls costs less.
      const int cost = (rules.rush.fall_gears + state.seated.size() - 1) / state.seated.size();
      state.gear = static_cast<std::uint8_t>(std::max(state.gear - falls * cost, 0));
      if (state.seated.size() == 1) state.gear_left = {};
    } else if (state.gear_left.count_down()) {
      ++state.gear;
      world.report({.kind = EventKind::gear_up});
    }
    if (!state.gear_left.running() && state.gear < rules.rush.top_gear) state.gear_left.start(rules.rush.gear_ticks);
  }
};

}  // namespace

const Mode& rush() {
  static const Rush kMode;
  return kMode;
}

}  // namespace mazechase::sim
