#include "common/sim/actors/ghosts.hpp"

#include <limits>

#include "common/sim/actors/aim.hpp"
#include "common/sim/actors/movement.hpp"
#include "common/sim/items/items.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/rules/help.hpp"

namespace mazechase::sim {
namespace {

bool is_released(const World& world, int ghost) {
  return world.state.release.left <= (kMaxGhosts - 1 - ghost) * world.rules.release_ticks;
}

// The Chaser's speed when few dots are left, or 0. In the dark it would tell the hunters how many those are.
int rage_speed(const World& world, int ghost) {
  if (ghost != 0 || world.level.rage1_dots == 0 || is_dark(world.setup)) return 0;
  const int dots = world.state.food.count();
  if (dots > world.scaled(world.level.rage1_dots)) return 0;
  return dots > world.scaled(world.level.rage2_dots) ? world.level.rage1_speed : world.level.rage2_speed;
}

// The runners that a frightened ghost flees from.
SeatSet feared_by(const World& world, const Ghost& ghost) {
  SeatSet feared;
  for (const Seat seat : seats_with(world.state, Role::running)) {
    const Player& runner = world.state.players[seat];
    const auto is_near = [&] {
      const Maze& maze = world.maze;
      return maze.distance(maze.cell_under(ghost.body.at), maze.cell_under(runner.body.at)) <= world.rules.fear_range;
    };
    if (stays_deadly(world.setup) ? runner.power.running() && is_near() : !runner.unseen) feared.add(seat);
  }
  return feared;
}

bool is_fleeing(const World& world, const Ghost& ghost) {
  return ghost.mode == GhostMode::frightened && (!stays_deadly(world.setup) || !feared_by(world, ghost).empty());
}

// What gears add to every ghost's speed.
int boost_of(const World& world) {
  const int slow_start = world.setup.mode->traits().has_one_life ? world.rules.knockout.slow_start : 0;
  return world.state.gear * world.rules.gear_speed - slow_start;
}

int speed_of(const World& world, int index, int boost) {
  const Ghost& ghost = world.state.ghosts[index];
  const Level& level = world.level;
  int speed = level.ghost_speed_frightened;
  if (!is_fleeing(world, ghost)) speed = std::max(level.ghost_speed, rage_speed(world, index));
  if (boost != 0) speed = std::clamp(speed + boost, 1, kMaxSpeed);
  const bool slowed = speed > level.ghost_speed_tunnel && world.maze.is_slow(world.maze.cell_under(ghost.body.at));
  if (slowed) return world.paced(level.ghost_speed_tunnel);
  if (ghost.driver) {
    const Player& driver = world.state.players[*ghost.driver];
    return world.paced(with_dash(speed + extra_ghost_speed(driver), driver));
  }
  return world.paced(speed);
}

Direction way_out_of_pen(const FloorPlan& maze, const Rules& rules, Cell cell, Direction heading) {
  if (rules.pen_exit == kPenAimsAtDoor) return exit_towards(maze, rules, cell, heading, maze.first_door());
  return cheapest_exit(maze.exits(cell), rules,
                       [&](Direction way) { return maze.steps_out_of_pen(maze.beside(cell, way)); });
}

Direction flee(const World& world, SeatSet runners, Cell cell, Direction heading) {
  return cheapest_exit(world.maze.exits(cell).onward(heading), world.rules, [&](Direction way) {
    int nearest = std::numeric_limits<int>::max();
    for (const Seat seat : runners) {
      const Cell runner = cell_of(world.state.players[seat].body.at);
      nearest = std::min(nearest, aim_distance(world.rules, cell + offset(way), runner));
    }
    return -nearest;
  });
}

// Aiming as the crow flies can circle a runner for ever, so one who stands still is sought along the corridors. So is
// one who lures.
std::optional<Cell> sitting_quarry(const World& world, const Ghost& ghost) {
  const bool seeks = world.rules.restless_ghosts != 0 || world.setup.mode->traits().has_one_life;
  if (!ghost.quarry) return std::nullopt;
  const Player& runner = world.state.players[*ghost.quarry];
  const bool is_sought = runner.lured.running() || (seeks && runner.body.pace == 0);
  return is_sought ? std::optional(world.maze.cell_under(runner.body.at)) : std::nullopt;
}

Direction decide(const World& world, int index, Cell cell) {
  Ghost& ghost = world.state.ghosts[index];
  const Direction heading = ghost.body.heading;
  // A hunter's client must foresee every turn of its ghost, so in the dark none depends on a runner.
  const bool heeds_runners = !ghost.driver || !is_dark(world.setup);
  if (heeds_runners) {
    update_quarry(world, index, cell);
  } else {
    ghost.quarry = {};
  }
  if (world.maze.is_pen(cell) && world.rules.pen_exit != kPenNoRule) {
    return way_out_of_pen(world.maze, world.rules, cell, heading);
  }
  const Exits exits = world.maze.exits(cell).onward(heading);
  if (ghost.driver) {
    Direction& queued = world.state.players[*ghost.driver].queued;
    if (exits.has(queued)) return std::exchange(queued, Direction::none);
    if (exits.has(heading)) return heading;
  }
  if (heeds_runners && is_fleeing(world, ghost)) return flee(world, feared_by(world, ghost), cell, heading);
  if (const auto prey = sitting_quarry(world, ghost)) {
    return cheapest_exit(exits, world.rules,
                         [&](Direction way) { return world.maze.distance(*prey, world.maze.beside(cell, way)); });
  }
  return exit_towards(world.maze, world.rules, cell, heading, target_of(world.state, world.maze, world.rules, index));
}

bool touches_a_runner(const World& world, const Actor& ghost) {
  bool touches = false;
  for (const Seat seat : seats_with(world.state, Role::running)) {
    touches = touches || touching(ghost.at, world.state.players[seat].body.at, world.maze);
  }
  return touches;
}

void go_home(const World& world, int index) {
  Actor& body = world.state.ghosts[index].body;
  const Maze& maze = world.maze;
  const Cell home = maze.ghost_start(index);
  if (maze.distance(home, cell_behind(body, maze)) < maze.distance(home, cell_ahead(body, maze))) {
    body.heading = opposite(body.heading);
  }
  travel(body, world.paced(world.rules.eaten_speed), maze, [&](Cell cell) {
    if (cell == home) return false;
    body.heading = cheapest_exit(maze.exits_through_doors(cell), world.rules,
                                 [&](Direction way) { return maze.distance(home, maze.beside(cell, way)); });
    return true;
  });
}

bool may_play_on(const World& world, int index) {
  const Ghost& ghost = world.state.ghosts[index];
  return ghost.body.at == centre_of(world.maze.ghost_start(index)) && !ghost.regroup.running() &&
         !touches_a_runner(world, ghost.body);
}

void move_ghost(const World& world, int index, int boost, bool reverse) {
  Ghost& ghost = world.state.ghosts[index];
  Actor& body = ghost.body;
  ghost.hold.count_down();
  if (ghost.mode == GhostMode::eaten) {
    ghost.regroup.count_down();
    go_home(world, index);
    if (may_play_on(world, index)) ghost.mode = ordinary_mode(world, index);
    return;
  }
  if (ghost.mode != GhostMode::frightened || !world.state.fright.running()) ghost.mode = ordinary_mode(world, index);
  if (ghost.frozen.running()) {
    ghost.frozen.count_down();
    return;
  }
  if (!is_released(world, index)) return;

  bool going_back = false;
  if (reverse && !is_penned(body, world.maze)) {
    const bool on_centre = units_to_centre(body) == 0;
    going_back = on_centre && world.maze.exits(cell_of(body.at)).has(opposite(body.heading));
    if (going_back || !on_centre) body.heading = opposite(body.heading);
  }
  travel(body, speed_of(world, index, boost), world.maze, [&](Cell cell) {
    if (!going_back) body.heading = decide(world, index, cell);
    return true;
  });
}

}  // namespace

bool advance_waves(const World& world) {
  State& state = world.state;
  if (state.fright.running() || state.wave >= kWaves) return false;
  bool reverse = false;
  if (!state.wave_left.running()) {
    const bool was_scatter = state.wave % 2 == 0;
    ++state.wave;
    if (state.wave < kWaves && world.level.waves[state.wave] == 0) state.wave = kWaves;
    if (state.wave < kWaves) state.wave_left.start(world.level.waves[state.wave]);
    const bool changed = was_scatter || state.wave < kWaves;
    reverse = changed && world.rules.wave_reversal >= (was_scatter ? kReverseIntoChase : kReverseEveryWave);
  }
  state.wave_left.count_down();
  return reverse;
}

void move_ghosts(const World& world, Reversals reversals) {
  const int boost = boost_of(world);
  for (int ghost = 0; ghost < world.state.ghost_count; ++ghost) {
    move_ghost(world, ghost, boost, reversals.pellet || (reversals.wave && !world.state.ghosts[ghost].driver));
  }
}

GhostMode ordinary_mode(const World& world, int ghost) {
  if (!is_released(world, ghost)) return GhostMode::waiting;
  return world.state.wave % 2 == 0 && rage_speed(world, ghost) == 0 ? GhostMode::scatter : GhostMode::chase;
}

Direction exit_towards(const FloorPlan& maze, const Rules& rules, Cell cell, Direction heading, Cell target) {
  return cheapest_exit(maze.exits(cell).onward(heading), rules,
                       [&](Direction way) { return aim_distance(rules, cell + offset(way), target); });
}

bool is_penned(const Actor& ghost, const Maze& maze) {
  return maze.is_pen(cell_ahead(ghost, maze)) || maze.is_pen(cell_behind(ghost, maze));
}

std::vector<Cell> round_of(const FloorPlan& maze, const Rules& rules, Cell start, Cell target) {
  std::vector<Exits> left_by(static_cast<std::size_t>(maze.width()) * maze.height());
  std::vector<Cell> round{start};
  Direction heading = placed_at(start, Direction::up, maze, rules).heading;
  while (true) {
    const Cell cell = round.back();
    const bool is_leaving_pen = maze.is_pen(cell) && rules.pen_exit != kPenNoRule;
    heading =
        is_leaving_pen ? way_out_of_pen(maze, rules, cell, heading) : exit_towards(maze, rules, cell, heading, target);
    if (left_by[maze.index(cell)].has(heading)) return round;
    left_by[maze.index(cell)].add(heading);
    round.push_back(maze.beside(cell, heading));
  }
}

bool leaves_pen(const FloorPlan& maze, const Rules& rules, Cell start) {
  std::vector<Exits> left_by(static_cast<std::size_t>(maze.width()) * maze.height());
  Direction heading = placed_at(start, Direction::up, maze, rules).heading;
  for (Cell cell = start; maze.is_pen(cell); cell = maze.beside(cell, heading)) {
    heading = way_out_of_pen(maze, rules, cell, heading);
    if (left_by[maze.index(cell)].has(heading)) return false;  // it is going in circles
    left_by[maze.index(cell)].add(heading);
  }
  return true;
}

}  // namespace mazechase::sim
