#include "common/sim/actors/runners.hpp"

#include "common/sim/actors/movement.hpp"

namespace mazechase::sim {
namespace {

// The cell on whose centre the runner decided, if it did.
std::optional<Cell> move(const World& world, Player& player) {
  Actor& body = player.body;
  if (player.queued == opposite(body.heading) && world.rules.reverse_between_centres != 0 &&
      units_to_centre(body) != 0) {
    body.heading = std::exchange(player.queued, Direction::none);
  }
  std::optional<Cell> decided;
  travel(body, runner_speed(world, player), world.maze, [&](Cell cell) {
    decided = cell;
    const Exits exits = world.maze.exits(cell);
    if (exits.has(player.queued)) body.heading = std::exchange(player.queued, Direction::none);
    return exits.has(body.heading);
  });
  return decided;
}

// Compares with the count before the tick, because several dots can go in one.
void offer_fruit(const World& world, int food_before) {
  // In the dark it would tell the hunters how much has been eaten.
  if (world.level.fruit_points == 0 || world.rules.fruit_clock_ticks != 0 || is_dark(world.setup)) return;
  for (const int dots : {world.rules.first_fruit_dots, world.rules.second_fruit_dots}) {
    const int food_left = world.maze.food().count() - world.scaled(dots);
    if (food_before > food_left && world.state.food.count() <= food_left) {
      world.state.fruit.start(world.rules.fruit_ticks);
    }
  }
}

void eat(const World& world, SeatSet eaters, const PerSeat<std::int16_t>& cells, TickOutcome& outcome) {
  State& state = world.state;
  SeatSet pellet_eaters;
  bool fruit_eaten = false;
  for (const Seat seat : eaters) {
    Player& player = state.players[seat];
    const Cell cell = world.maze.cell_at(cells[seat]);
    if (state.fruit.running() && cell == world.maze.fruit_cell()) {
      const int points = worth_now(world, world.level.fruit_points);
      player.score += points;
      fruit_eaten = true;
      world.report({.kind = EventKind::fruit, .seat = seat, .at = centre_of(cell), .points = points});
    }
    const bool scarce_pellet = is_pellet_ripe(state) && cells[seat] == pellet_cell(state);
    if (!scarce_pellet && !state.food.has(cells[seat])) continue;
    if (scarce_pellet || is_laid_pellet(world, cell)) {
      eat_pellet(world, seat, cell);
      pellet_eaters.add(seat);
    } else {
      player.score += dot_worth(world);
      player.rest.start(world.rules.dot_rest_ticks);
    }
  }
  const int food_before = state.food.count();
  for (const Seat seat : eaters) {
    if (state.food.has(cells[seat])) state.food.flip(cells[seat]);
  }
  if (fruit_eaten) state.fruit = {};
  outcome.food_eaten = state.food.count() < food_before;
  outcome.pellet_eaten = !pellet_eaters.empty();
  if (outcome.food_eaten) offer_fruit(world, food_before);
  if (outcome.pellet_eaten) frighten(world, pellet_eaters);
}

}  // namespace

void eat_pellet(const World& world, Seat seat, Cell cell) {
  Player& player = world.state.players[seat];
  const int points = worth_now(world, world.rules.pellet_points);
  player.score += points;
  player.rest.start(world.rules.pellet_rest_ticks);
  world.report({.kind = EventKind::pellet, .seat = seat, .at = centre_of(cell), .points = points});
}

void frighten(const World& world, SeatSet eaters) {
  State& state = world.state;
  const int ticks = world.level.fright_ticks;
  if (ticks == 0) return;
  state.fright.start(ticks);
  for (const Seat seat : world.setup.mode->traits().shares_pellets ? seats_with(state, Role::running) : eaters) {
    state.players[seat].power.start(ticks);
    if (!world.setup.mode->traits().keeps_chain) state.players[seat].chain = 0;
  }
  for (int index = 0; index < state.ghost_count; ++index) {
    if (Ghost& ghost = state.ghosts[index]; ghost.mode != GhostMode::eaten) ghost.mode = GhostMode::frightened;
  }
}

void move_runners(const World& world, TickOutcome& outcome) {
  State& state = world.state;
  SeatSet eaters;
  PerSeat<std::int16_t> cells{};
  for (const Seat seat : state.seated) {
    Player& player = state.players[seat];
    if (player.role != Role::running) continue;
    if (player.stun.running()) {
      if (player.stun.count_down()) player.struck_by = ItemKind::none;
    } else if (player.rest.running()) {
      player.rest.count_down();
    } else if (const auto cell = move(world, player); cell && !player.shield.running()) {
      cells[seat] = static_cast<std::int16_t>(world.maze.index(*cell));
      if (state.food.has(cells[seat]) || state.fruit.running() || is_pellet_ripe(state)) eaters.add(seat);
    }
  }
  if (!eaters.empty()) eat(world, eaters, cells, outcome);
}

}  // namespace mazechase::sim
