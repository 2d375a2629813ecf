#include "common/bot/goal.hpp"

#include <limits>

#include "common/sim/mode.hpp"

namespace mazechase::bot {
namespace {

using sim::Cell;

// Keeps the offer with the shortest walk, less the detour that it is worth.
class Shortlist {
 public:
  Shortlist(const sim::WorldView& world, Cell from) : world_(world), from_(from), best_(from) {}

  void offer(Cell cell, int worth_steps) {
    const int cost = world_.maze.distance(from_, cell) - worth_steps;
    if (cell == from_ || cost >= least_) return;
    least_ = cost;
    best_ = cell;
  }

  void offer_until(sim::Timer deadline, Cell cell, int worth_steps) {
    const int reach = deadline.left * world_.level.runner_speed / sim::kCellUnits;
    if (!world_.maze.is_pen(cell) && world_.maze.distance(from_, cell) < reach) offer(cell, worth_steps);
  }

  [[nodiscard]] Cell best() const { return best_; }

 private:
  const sim::WorldView& world_;
  Cell from_;
  Cell best_;
  int least_ = std::numeric_limits<int>::max();
};

void offer_food(const sim::WorldView& world, sim::Seat seat, int taste, Shortlist& list) {
  const sim::Maze& maze = world.maze;
  const bool powered = world.state.players[seat].power.running();
  world.state.food.for_each([&](int index) {
    const Cell cell = maze.cell_at(index);
    const int fancy = static_cast<int>((static_cast<unsigned>(index + 1) * (2U * taste + 1) * 2654435761U) >> 30);
    list.offer(cell, fancy - (powered && maze.is_pellet(cell) ? 12 : 0));
  });
}

}  // namespace

Cell choose_goal(const sim::WorldView& world, sim::Seat seat, Cell from, int taste) {
  const sim::State& state = world.state;
  const sim::Maze& maze = world.maze;
  const sim::ModeTraits& mode = world.setup.mode->traits();
  // Prey runs away, so only half of the power's time is counted on.
  const sim::Timer chase_time{static_cast<std::uint16_t>(state.players[seat].power.left / 2)};

  Shortlist list(world, from);
  offer_food(world, seat, taste, list);
  list.offer_until(state.fruit, maze.fruit_cell(), 14);
  for (int ghost = 0; ghost < state.ghost_count; ++ghost) {
    if (state.ghosts[ghost].mode != sim::GhostMode::frightened) continue;
    list.offer_until(chase_time, maze.cell_under(state.ghosts[ghost].body.at), 16);
  }
  for (const sim::Seat other : state.seated - sim::SeatSet::only(seat)) {
    const sim::Player& player = state.players[other];
    if (mode.has_rescues && player.role == sim::Role::fallen) {
      list.offer_until(player.comeback, maze.cell_under(player.body.at), 60);
    } else if (!mode.shares_pellets && sim::is_exposed(player) && !player.power.running() && !player.spared.running()) {
      list.offer_until(chase_time, maze.cell_under(player.body.at), 10);
    }
  }
  return list.best();
}

}  // namespace mazechase::bot
