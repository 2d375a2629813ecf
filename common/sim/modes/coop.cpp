// One team with shared lives, clearing mazes.
#include "common/sim/actors/movement.hpp"
#include "common/sim/board.hpp"
#include "common/sim/modes/modes.hpp"

namespace mazechase::sim {
namespace {

class Coop final : public Mode {
 public:
  Coop()
      : Mode({.name = "coop",
              .default_rules = "arcade",
              .needs_rivals = false,
              .has_rescues = true,
              .shares_pellets = true}) {}

  void begin(const World& world) const override {
    world.state.lives = static_cast<std::uint8_t>(world.rules.coop.lives - 1);
    seats_changed(world, world.state.seated);
    world.state.servings = servings_for(world);
  }

  void seats_changed(const World& world, SeatSet joined) const override {
    State& state = world.state;
    state.lives = static_cast<std::uint8_t>(state.lives + (joined - state.lives_added).size());
    state.lives_added = state.lives_added | joined;
    set_ghost_count(world, ghosts_for_runners(state.seated.size()));
    state.servings = std::min(state.servings, servings_for(world));
  }

  void settle(const World& world, const TickOutcome& outcome) const override {
    State& state = world.state;
    if (state.food.count() == 0 && state.servings > 0) serve_again(world);
    const bool cleared = state.food.count() == 0;
    const bool alone = std::has_single_bit(state.seated.bits);
    grant_extra_life(world);
    if (!alone) rescue(world, outcome.caught);
    if (!charge_lives(world, outcome.caught, alone) || (cleared && state.lives == 0)) {
      state.phase = Phase::lost;
      return;
    }
    if (alone && !outcome.caught.empty()) {
      reset_board(world);
      begin_interlude(state, Interlude::death, world.rules.interlude_ticks);
    }
    if (cleared) finish_maze(world);
  }

  [[nodiscard]] bool admits(const State& /*state*/) const override { return true; }
  [[nodiscard]] BestScores best_scores(const Rules& /*rules*/) const override { return BestScores::each_player; }

  void shorten(Rules& rules) const override { rules.coop.lives = 1; }
  void lengthen(Rules& rules) const override { rules.coop.lives += 2; }

  [[nodiscard]] Standings standings(const State& state) const override {
    return {.players = standings_of_rivals(state).players,
            .team = TeamStanding{team_score(state), state.lives, state.level}};
  }

 private:
  // A crowd would clear a maze before the ghosts had left their pen.
  static std::uint8_t servings_for(const World& world) {
    const int share = world.rules.coop.players_per_serving;
    return static_cast<std::uint8_t>(share == 0 ? 0 : std::max(world.state.seated.size() - 1, 0) / share);
  }

  static void serve_again(const World& world) {
    constexpr int kTopGear = 12;
    --world.state.servings;
    if (world.state.gear < kTopGear) ++world.state.gear;
    world.state.food = world.maze.food();
    world.report({.kind = EventKind::regrown});
  }

  static void grant_extra_life(const World& world) {
    State& state = world.state;
    const auto mark = static_cast<std::uint32_t>(world.rules.coop.extra_life_score);
    if (state.extra_life_given || mark == 0 || team_score(state) < mark) return;
    state.extra_life_given = true;
    world.report({.kind = EventKind::extra_life});
    ++state.lives;
  }

  static void rescue(const World& world, SeatSet caught) {
    State& state = world.state;
    for (const Seat seat : seats_with(state, Role::fallen)) {
      Player& fallen = state.players[seat];
      for (const Seat helper : seats_with(state, Role::running) - caught) {
        if (!touching(fallen.body.at, state.players[helper].body.at, world.maze)) continue;
        fallen.role = Role::returning;
        world.report({.kind = EventKind::rescued, .seat = seat, .by = helper, .at = fallen.body.at});
        ++state.lives;
        break;
      }
    }
  }

  // False when the game is lost. The last life, too, can be saved, for as long as someone is left to try.
  static bool charge_lives(const World& world, SeatSet caught, bool alone) {
    State& state = world.state;
    if (caught.empty() && state.lives > 0) return true;
    const int left = state.lives - caught.size();
    state.lives = static_cast<std::uint8_t>(std::max(left, 0));
    for (const Seat seat : caught) knock_down(world, seat);
    if (left != 0) return left > 0;
    return !alone && !seats_with(state, Role::fallen).empty() && !seats_with(state, Role::running).empty();
  }

  static void finish_maze(const World& world) {
    State& state = world.state;
    for (const Seat seat : state.seated) state.players[seat].score += world.rules.coop.clear_points;
    world.report({.kind = EventKind::cleared, .points = world.rules.coop.clear_points});
    grant_extra_life(world);
    if (world.rules.coop.clearing_wins != 0) {
      state.phase = Phase::won;
      return;
    }
    if (state.level < std::numeric_limits<std::uint16_t>::max()) ++state.level;
    deal(World(state, world.setup));
    state.servings = servings_for(world);
    begin_interlude(state, Interlude::level, world.rules.interlude_ticks);
  }
};

}  // namespace

const Mode& coop() {
  static const Coop kMode;
  return kMode;
}

}  // namespace mazechase::sim
