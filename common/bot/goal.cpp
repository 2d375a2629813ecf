#include "common/bot/goal.hpp"

#include <limits>

#include "common/sim/actors/runners.hpp"

namespace mazechase::bot {
namespace {

using sim::Cell;

constexpr int kStrollTicks = 4 * sim::kTicksPerSecond;
constexpr int kStrollSteps = 30;

// Keeps the offer with the shortest walk, less the detour that it is worth.
class Shortlist {
 public:
  Shortlist(const sim::WorldView& world, sim::Seat seat, Cell from)
      : world_(world), speed_(sim::runner_speed(world, world.state.players[seat])), from_(from), best_(from) {
    for (const sim::Seat other : sim::seats_with(world.state, sim::Role::running) - sim::SeatSet::only(seat)) {
      others_[other_count_++] = world.maze.cell_under(world.state.players[other].body.at);
    }
  }

  [[nodiscard]] int steps_to(Cell cell) const { return world_.maze.distance(from_, cell); }
  [[nodiscard]] int steps_in(sim::Timer time) const { return time.left * speed_ / sim::kCellUnits; }
  [[nodiscard]] bool could_win(Cell cell, int worth_steps) const { return steps_to(cell) - worth_steps < least_; }

  // How many other runners would be there first.
  [[nodiscard]] int nearer_to(Cell cell) const {
    const int steps = steps_to(cell);
    return static_cast<int>(std::count_if(others_.begin(), others_.begin() + other_count_,
                                          [&](Cell other) { return world_.maze.distance(other, cell) < steps; }));
  }

  void offer(Cell cell, int worth_steps) {
    if (cell == from_ || !could_win(cell, worth_steps)) return;
    least_ = steps_to(cell) - worth_steps;
    best_ = cell;
  }

  void offer_until(sim::Timer deadline, Cell cell, int worth_steps) {
    if (!world_.maze.is_pen(cell) && steps_to(cell) < steps_in(deadline)) offer(cell, worth_steps);
  }

  [[nodiscard]] Cell best() const { return best_; }

 private:
  const sim::WorldView& world_;
  int speed_;
  Cell from_;
  Cell best_;
  int least_ = std::numeric_limits<int>::max();
  std::array<Cell, sim::kMaxSeats> others_{};
  int other_count_ = 0;
};

void offer_food(const sim::WorldView& world, sim::Seat seat, int taste, Shortlist& list) {
  constexpr int kMostFancy = 3;
  constexpr int kDetourFromCrowd = 14;
  const sim::Maze& maze = world.maze;
  const bool powered = world.state.players[seat].power.running();
  world.state.food.for_each([&](int index) {
    const Cell cell = maze.cell_at(index);
    if (!list.could_win(cell, kMostFancy)) return;
    const int fancy = static_cast<int>((static_cast<unsigned>(index + 1) * (2U * taste + 1) * 2654435761U) >> 30);
    const int wasted = powered && sim::is_laid_pellet(world, cell) ? 12 : 0;
    list.offer(cell, fancy - wasted - list.nearer_to(cell) * kDetourFromCrowd);
  });
}

// It sets out so as to arrive when the pellet does, unless that race is lost.
void offer_scarce_pellet(const sim::WorldView& world, Shortlist& list) {
  constexpr int kEarly = 4;
  const sim::State& state = world.state;
  const auto index = sim::pellet_cell(state);
  if (!index) return;
  const Cell cell = world.maze.cell_at(*index);
  if (list.steps_in(state.pellet_in) <= list.steps_to(cell) + kEarly && list.nearer_to(cell) == 0) list.offer(cell, 24);
}

void offer_things(const sim::WorldView& world, sim::Seat seat, Shortlist& list) {
  constexpr int kEarly = 4;
  constexpr int kPointsToAStep = 8;
  for (const sim::Thing& thing : world.state.things) {
    if (!thing || thing.thing == sim::ThingKind::peel) continue;
    const Cell cell = world.maze.cell_at(thing.lies_on);
    const bool is_too_soon = list.steps_in({static_cast<std::uint16_t>(thing.wait())}) > list.steps_to(cell) + kEarly;
    if (is_too_soon || list.nearer_to(cell) > (thing.thing == sim::ThingKind::loot ? 1 : 0)) continue;
    if (thing.thing == sim::ThingKind::item && world.state.players[seat].item != sim::ItemKind::none) continue;
    list.offer_until(thing.lasts, cell, thing.thing == sim::ThingKind::loot ? 6 + thing.worth / kPointsToAStep : 16);
  }
}

void offer_prizes(const sim::WorldView& world, Shortlist& list) {
  for (int half = 0; half < 2; ++half) {
    const Cell cell = world.maze.prize_cell(half);
    if (sim::has_prize(world.state, half) && list.nearer_to(cell) == 0) list.offer(cell, 10);
  }
}

}  // namespace

Cell choose_goal(const sim::WorldView& world, sim::Seat seat, Cell from, int taste) {
  const sim::State& state = world.state;
  const sim::Maze& maze = world.maze;
  const sim::ModeTraits& mode = world.setup.mode->traits();
  // Prey runs away, so only half of the power's time is counted on.
  const sim::Timer chase_time{static_cast<std::uint16_t>(state.players[seat].power.left / 2)};
  // Where a bite puts a rival out for the round, it is worth more than any points.
  const bool bites_decide = mode.has_one_life;

  Shortlist list(world, seat, from);
  offer_scarce_pellet(world, list);
  offer_prizes(world, list);
  offer_things(world, seat, list);
  if (state.fruit.running() && list.nearer_to(maze.fruit_cell()) == 0)
    list.offer_until(state.fruit, maze.fruit_cell(), 14);
  for (int ghost = 0; ghost < state.ghost_count; ++ghost) {
    if (state.ghosts[ghost].mode != sim::GhostMode::frightened) continue;
    const Cell cell = maze.cell_under(state.ghosts[ghost].body.at);
    if (!mode.shares_pellets || list.nearer_to(cell) == 0) list.offer_until(chase_time, cell, 16);
  }
  for (const sim::Seat other : state.seated - sim::side_of(state, seat)) {
    const sim::Player& player = state.players[other];
    const Cell cell = maze.cell_under(player.body.at);
    if (mode.has_rescues && player.role == sim::Role::fallen) {
      if (list.nearer_to(cell) < 2) list.offer_until(player.comeback, cell, 60);
    } else if (!mode.shares_pellets && sim::is_exposed(player) && !player.power.running() && !player.spared.running()) {
      list.offer_until(state.players[seat].power, cell, bites_decide ? 40 : 14);
    }
  }
  // With the last dots spoken for, it keeps out of the way.
  if (state.seated.size() > 2)
    list.offer(maze.pads()[(taste + state.tick.count / kStrollTicks) % sim::kMaxSeats], -kStrollSteps);
  // Last, since most dots are then ruled out by their distance alone.
  offer_food(world, seat, taste, list);
  return list.best();
}

}  // namespace mazechase::bot
