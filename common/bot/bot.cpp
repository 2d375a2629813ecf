#include "common/bot/bot.hpp"

#include "common/base/ranges.hpp"
#include "common/bot/goal.hpp"
#include "common/bot/lookahead.hpp"
#include "common/sim/movement.hpp"

namespace mazechase::bot {
namespace {

using sim::Cell;
using sim::Direction;

struct Skill {
  int foresight_ticks;  // how long a runner's way must stay safe
  int lapse_percent;    // cells at which a runner does not look at all
  int stray_percent;    // junctions at which a ghost turns at random
  bool cuts_off;        // a ghost that is not the nearest heads for where the runner is going
};

constexpr std::array<Skill, 3> kSkills{{{20, 20, 45, false}, {48, 6, 25, false}, {150, 0, 10, true}}};

const Skill& skill_of(Strength strength) { return kSkills[static_cast<std::size_t>(strength)]; }

// Follows the corridor ahead of a runner for a few cells.
Cell cell_in_front(const sim::Actor& runner, const sim::Maze& maze) {
  constexpr int kLead = 6;
  Cell cell = sim::cell_ahead(runner, maze);
  Direction heading = runner.heading;
  for (int steps = 0; steps < kLead; ++steps) {
    const sim::Exits exits = maze.exits(cell).onward(heading);
    if (!exits.has(heading)) {
      if (exits.size() != 1) break;
      heading = *ranges::find_if(sim::kDirections, [&](Direction way) { return exits.has(way); });
    }
    cell = maze.beside(cell, heading);
  }
  return cell;
}

bool another_ghost_is_nearer(const sim::WorldView& world, Cell from, Cell runner) {
  for (int ghost = 0; ghost < world.state.ghost_count; ++ghost) {
    const Cell other = sim::cell_ahead(world.state.ghosts[ghost].body, world.maze);
    if (world.maze.distance(other, runner) < world.maze.distance(from, runner)) return true;
  }
  return false;
}

}  // namespace

Direction Bot::press(const sim::State& state, const sim::Setup& setup, sim::Seat seat) {
  if (state.phase != sim::Phase::playing) return Direction::none;
  const sim::WorldView world(state, setup);
  if (state.players[seat].role == sim::Role::running) return run(world, seat);
  const auto ghost = sim::ghost_driven_by(state, seat);
  return ghost ? haunt(world, *ghost) : Direction::none;
}

Direction Bot::run(const sim::WorldView& world, sim::Seat seat) {
  const sim::Player& self = world.state.players[seat];
  if (!decides_next_tick(world.level, self)) return Direction::none;
  const Skill& skill = skill_of(strength_);
  const sim::Maze& maze = world.maze;
  const Cell cell = sim::cell_ahead(self.body, maze);

  // A change of taste now and then ends a stand-off over a guarded dot.
  if (dice_.percent(2)) taste_ = dice_.below(1 << 16);
  const Cell goal = choose_goal(world, seat, cell, taste_);
  const int luck = dice_.below(4);
  const bool food_here = world.state.food.has(maze.index(cell));
  const Ways ways = ways_by_cost(maze.exits(cell), [&](Direction way) {
    const int turning_back = way != sim::opposite(self.body.heading) ? 0 : food_here ? 1000 : 1;
    return 4 * (maze.distance(goal, maze.beside(cell, way)) + turning_back) + (static_cast<int>(way) + luck) % 4;
  });
  if (ways.count == 0) return Direction::none;

  const bool looks = !dice_.percent(skill.lapse_percent);
  const Direction way = looks ? first_safe_way(world, seat, ways, skill.foresight_ticks) : ways.order[0];
  const bool happens_anyway = way == (self.queued == Direction::none ? self.body.heading : self.queued);
  return happens_anyway ? Direction::none : way;
}

Direction Bot::haunt(const sim::WorldView& world, int ghost) {
  const sim::Maze& maze = world.maze;
  const sim::Ghost& self = world.state.ghosts[ghost];
  const Cell cell = sim::cell_ahead(self.body, maze);
  if (planned_ == cell) return Direction::none;
  planned_ = cell;
  if (self.mode == sim::GhostMode::eaten) return Direction::none;
  const sim::Exits exits = maze.exits(cell).onward(self.body.heading);
  if (exits.size() < 2 || maze.is_pen(cell)) return Direction::none;

  const sim::Actor* prey = nullptr;
  const auto steps_to = [&](const sim::Actor& actor) { return maze.distance(cell, maze.cell_under(actor.at)); };
  for (const sim::Seat seat : sim::seats_with(world.state, sim::Role::running)) {
    const sim::Actor& runner = world.state.players[seat].body;
    if (prey == nullptr || steps_to(runner) < steps_to(*prey)) prey = &runner;
  }
  const Skill& skill = skill_of(strength_);
  if (prey == nullptr || dice_.percent(skill.stray_percent)) {
    return sim::cheapest_exit(exits, world.rules, [&](Direction) { return dice_.below(100); });
  }
  Cell target = maze.cell_under(prey->at);
  if (skill.cuts_off && another_ghost_is_nearer(world, cell, target)) target = cell_in_front(*prey, maze);
  const int sign = self.mode == sim::GhostMode::frightened ? -1 : 1;
  return sim::cheapest_exit(exits, world.rules,
                            [&](Direction way) { return sign * maze.distance(target, maze.beside(cell, way)); });
}

}  // namespace mazechase::bot
