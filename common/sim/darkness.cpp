#include "common/sim/darkness.hpp"

#include "common/sim/actors/movement.hpp"

namespace mazechase::sim {
namespace {

constexpr int kFruitLightCells = 2;

// The radius is taken half a cell longer, which rounds off the circle's four points.
constexpr bool is_within(Cell apart, int cells) { return apart.x * apart.x + apart.y * apart.y <= cells * (cells + 1); }

// Every cell of food in the light, or under a runner who is seen.
template <class Visit>
void for_each_dot_in_sight(const State& state, const Setup& setup, Visit visit) {
  const Maze& maze = *setup.maze_at(state.level);
  const auto offer = [&](Cell cell) {
    if (maze.food().has(maze.index(cell))) visit(cell);
  };
  for (const Light& light : lights_of(state, setup)) {
    const Cell reach{std::min(light.cells, maze.width()), std::min(light.cells, maze.height())};
    for (int y = -reach.y; y <= reach.y; ++y) {
      for (int x = -reach.x; x <= reach.x; ++x) {
        const Cell cell = light.centre + Cell{x, y};
        const Cell wrapped = maze.wrap(cell);
        if ((wrapped.x != cell.x && !light.wraps_across) || (wrapped.y != cell.y && !light.wraps_down)) continue;
        if (is_within({x, y}, light.cells)) offer(wrapped);
      }
    }
  }
  for (const Seat seat : seats_with(state, Role::running)) {
    if (!state.players[seat].unseen) offer(maze.cell_under(state.players[seat].body.at));
  }
}

// Whether every step of the trail lies on that cell.
bool has_stood_on(const Trail& trail, int cell) {
  const auto is_here = [&](Footprint print) { return print && print.cell() == cell; };
  for (const auto* step = trail.data(); step != trail.data() + trail.size(); step += kTrailLanes) {
    if (std::none_of(step, step + kTrailLanes, is_here)) return false;
  }
  return true;
}

bool can_be_seen(const World& world, const Lights& lights, const Player& runner) {
  // A freeze has to show its ring, which is around a place that was lit.
  if (runner.power.running() || runner.shield.running() || runner.item == ItemKind::freeze) return true;
  const Cell cell = world.maze.cell_under(runner.body.at);
  return lights.reach(cell, world.maze) || has_stood_on(world.state.trail, world.maze.index(cell));
}

// So that the lane of a footprint says nothing of whose it is, nor of the one beside it.
void sort_lanes(Trail& trail) {
  static_assert(kTrailLanes == 2);
  for (std::size_t first = 0; first < trail.size(); first += kTrailLanes) {
    if (trail[first] < trail[first + 1]) std::swap(trail[first], trail[first + 1]);
  }
}

void leave_footprints(const World& world) {
  State& state = world.state;
  if (state.tick.count % kTrailStepTicks != 0) return;
  const std::size_t first = state.tick.count / kTrailStepTicks % kTrailSteps * kTrailLanes;
  std::fill_n(state.trail.begin() + first, kTrailLanes, Footprint{});
  std::size_t lane = 0;
  for (const Seat seat : seats_with(state, Role::running)) {
    const Actor& body = state.players[seat].body;
    if (lane == kTrailLanes) break;
    state.trail[first + lane++] = Footprint::at(world.maze.index(world.maze.cell_under(body.at)), body.heading);
  }
  sort_lanes(state.trail);
}

void tend_lamps(const World& world) {
  State& state = world.state;
  bool taken = false;
  for (int index = 0; index < kMaxGhosts; ++index) {
    Ghost& ghost = state.ghosts[index];
    ghost.lamp.count_down();
    if (!state.fruit.running() || !ghost.driver || ghost.mode == GhostMode::eaten) continue;
    if (!touching(ghost.body.at, centre_of(world.maze.fruit_cell()), world.maze)) continue;
    ghost.lamp.start(world.rules.hunt.lamp_ticks);
    taken = true;
    world.report({.kind = EventKind::lamp, .seat = ghost.driver, .ghost = index, .at = ghost.body.at});
  }
  if (taken) state.fruit = {};
}

Food food_as_last_seen(const State& state, const Setup& setup) {
  const Maze& maze = *setup.maze_at(state.level);
  Food food;
  int dot = 0;
  maze.food().for_each([&](int cell) {
    if (!state.food_memory.is_gone(dot++, maze.food().count())) food.flip(cell);
  });
  // The memory of a very large maze is coarse, but what is in sight is exact.
  for_each_dot_in_sight(state, setup, [&](Cell cell) {
    if (food.has(maze.index(cell)) != state.food.has(maze.index(cell))) food.flip(maze.index(cell));
  });
  return food;
}

// Built up from what is public, so that a field added later stays secret until it is named here.
Player as_hidden(const Player& runner) {
  Player known;
  known.role = Role::hidden;
  known.score = runner.banked;
  known.falls = runner.falls;
  known.ran = runner.ran;
  known.run = runner.run;
  known.help = runner.help;
  known.guards = runner.guards;
  return known;
}

}  // namespace

bool Light::reaches(Cell cell, const Maze& maze) const {
  const auto shorter_way = [](int apart, int size, bool wraps) {
    return wraps ? std::min(std::abs(apart), size - std::abs(apart)) : apart;
  };
  const Cell apart = cell - centre;
  return is_within({shorter_way(apart.x, maze.width(), wraps_across), shorter_way(apart.y, maze.height(), wraps_down)},
                   cells);
}

bool Lights::reach(Cell cell, const Maze& maze) const {
  return std::any_of(begin(), end(), [&](const Light& light) { return light.reaches(cell, maze); });
}

Lights lights_of(const State& state, const Setup& setup) {
  const Maze& maze = *setup.maze_at(state.level);
  Lights lights;
  const auto add = [&](Cell centre, int cells) {
    lights.patches[lights.count++] = {centre, cells, maze.is_open({0, centre.y}), maze.is_open({centre.x, 0})};
  };
  for (int index = 0; index < state.ghost_count; ++index) {
    const Ghost& ghost = state.ghosts[index];
    add(maze.cell_under(ghost.body.at),
        ghost.lamp.running() ? setup.rules.hunt.lamp_cells : setup.rules.hunt.sight_cells);
  }
  // Else their going would place a runner that nobody saw.
  if (state.fruit.running()) add(maze.fruit_cell(), kFruitLightCells);
  for (const Thing& thing : state.things) {
    if (thing && thing.wait() == 0) add(maze.cell_at(thing.lies_on), kFruitLightCells);
  }
  return lights;
}

void hide_runners(const World& world) {
  State& state = world.state;
  if (state.veiled) return;
  const Lights lights = lights_of(state, world.setup);
  for (const Seat seat : seats_with(state, Role::running)) {
    Player& runner = state.players[seat];
    runner.unseen = !can_be_seen(world, lights, runner);
    for (Ghost& ghost : state.ghosts) {
      if (runner.unseen && ghost.quarry == seat) ghost.quarry = {};
    }
  }
}

void look_around(const World& world) {
  State& state = world.state;
  if (state.veiled) return;
  tend_lamps(world);
  leave_footprints(world);
  const Lights lights = lights_of(state, world.setup);
  for (const Seat seat : state.seated) {
    Player& player = state.players[seat];
    if (player.unseen) player.unseen = !can_be_seen(world, lights, player);
    if (!player.unseen) player.banked = player.score;
  }
  const Maze& maze = world.maze;
  for_each_dot_in_sight(state, world.setup, [&](Cell cell) {
    state.food_memory.note(maze.dot_number(cell), maze.food().count(), !state.food.has(maze.index(cell)));
  });
}

State hunters_view(const State& state, const Setup& setup) {
  State view = runners_view(state);
  if (!is_dark(setup) || state.veiled || is_over(state)) return view;
  view.veiled = true;
  view.food = food_as_last_seen(state, setup);
  for (const Seat seat : state.seated) {
    Player& player = view.players[seat];
    if (player.unseen) player = as_hidden(player);
    if (player.role == Role::returning) player.queued = Direction::none;
    player.banked = 0;
  }
  const Maze& maze = *setup.maze_at(state.level);
  const Lights lights = lights_of(state, setup);
  for (Footprint& print : view.trail) {
    if (print && !lights.reach(maze.cell_at(print.cell()), maze)) print = {};
  }
  sort_lanes(view.trail);
  return view;
}

bool hunters_may_know(const Event& event, const State& state) {
  const auto is_unseen = [&](MaybeSeat seat) { return seat && state.players[*seat].unseen; };
  // A hit has only its victim's place.
  return !is_unseen(event.seat) && (event.kind == EventKind::hit || !is_unseen(event.by));
}

State runners_view(State state) {
  state.food_memory = {};
  return state;
}

}  // namespace mazechase::sim
