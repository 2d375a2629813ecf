#include "common/bot/hunter.hpp"

#include "common/base/ranges.hpp"
#include "common/sim/actors/movement.hpp"
#include "common/sim/mode.hpp"

namespace mazechase::bot {
namespace {

using sim::Cell;
using sim::Direction;

// Follows the corridor ahead for a few cells.
Cell cell_in_front(Cell cell, Direction heading, const sim::Maze& maze) {
  constexpr int kLead = 6;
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

bool another_ghost_is_nearer(const sim::WorldView& view, Cell from, Cell target) {
  for (int ghost = 0; ghost < view.state.ghost_count; ++ghost) {
    const Cell other = sim::cell_ahead(view.state.ghosts[ghost].body, view.maze);
    if (view.maze.distance(other, target) < view.maze.distance(from, target)) return true;
  }
  return false;
}

// Among those with a pellet, or among those without.
const sim::Actor* nearest_runner(const sim::WorldView& view, int ghost, Cell from, bool powered) {
  const sim::SeatSet allies = sim::side_of(view.state, view.state.ghosts[ghost].driver);
  const sim::Actor* nearest = nullptr;
  const auto steps_to = [&](const sim::Actor& actor) {
    return view.maze.distance(from, view.maze.cell_under(actor.at));
  };
  for (const sim::Seat seat : sim::seats_with(view.state, sim::Role::running) - allies) {
    const sim::Player& runner = view.state.players[seat];
    if (powered != runner.power.running()) continue;
    if (nearest == nullptr || steps_to(runner.body) < steps_to(*nearest)) nearest = &runner.body;
  }
  return nearest;
}

sim::Footprint freshest_footprint(const sim::State& view) {
  sim::Footprint freshest;
  int least = sim::kTrailTicks;
  for (int place = 0; place < static_cast<int>(view.trail.size()); ++place) {
    const int age = sim::footprint_age(view.tick, place);
    if (!view.trail[place] || age >= least) continue;
    least = age;
    freshest = view.trail[place];
  }
  return freshest;
}

// Whether another ghost has just left that junction by that way, or is about to come to it side by side with this one.
bool has_company(const sim::WorldView& view, int ghost, Cell junction, Direction way) {
  const Cell next = view.maze.beside(junction, way);
  for (int other = 0; other < view.state.ghost_count; ++other) {
    const sim::Actor& body = view.state.ghosts[other].body;
    if (other == ghost || view.state.ghosts[other].mode == sim::GhostMode::eaten) continue;
    const Cell ahead = sim::cell_ahead(body, view.maze);
    if (body.heading != sim::opposite(way) && ahead != junction && view.maze.distance(next, ahead) <= 1) return true;
    const sim::MaybeSeat driver = view.state.ghosts[other].driver;
    if (ahead == junction && driver && view.state.players[*driver].queued == way) return true;
  }
  return false;
}

}  // namespace

Direction Hunter::choose(const sim::WorldView& view, int ghost, const Skill& skill, Dice& dice) {
  constexpr int kDetourFromCompany = 8;
  const sim::Maze& maze = view.maze;
  const sim::Ghost& self = view.state.ghosts[ghost];
  const Cell cell = sim::cell_ahead(self.body, maze);
  const sim::Exits exits = maze.exits(cell).onward(self.body.heading);

  const sim::Actor* const holder = nearest_runner(view, ghost, cell, true);
  const sim::Actor* const unarmed = nearest_runner(view, ghost, cell, false);
  const sim::Actor* const prey = unarmed != nullptr ? unarmed : holder;
  const bool flees = self.mode == sim::GhostMode::frightened && holder != nullptr;
  Cell target;
  if (flees) {
    target = maze.cell_under(holder->at);
  } else if (prey != nullptr) {
    hunch_ = cell_in_front(sim::cell_ahead(*prey, maze), prey->heading, maze);
    target = maze.cell_under(prey->at);
    if (skill.cuts_off && another_ghost_is_nearer(view, cell, target)) target = *hunch_;
  } else {
    target = search(view, cell, skill, dice);
  }

  const bool strays = dice.percent(skill.stray_percent);
  return sim::cheapest_exit(exits, view.rules, [&](Direction way) {
    const int steps = strays ? dice.below(kDetourFromCompany) : maze.distance(target, maze.beside(cell, way));
    return (flees ? -steps : steps) + (has_company(view, ghost, cell, way) ? kDetourFromCompany : 0);
  });
}

Cell Hunter::search(const sim::WorldView& view, Cell from, const Skill& skill, Dice& dice) {
  constexpr int kThere = 3;
  constexpr int kTries = 24;
  const sim::Maze& maze = view.maze;
  const sim::State& state = view.state;
  if (const sim::Footprint print = freshest_footprint(state); print && skill.tracks) {
    hunch_ = cell_in_front(maze.cell_at(print.cell()), print.heading(), maze);
  } else if (state.fruit.running() && state.veiled && !another_ghost_is_nearer(view, from, maze.fruit_cell())) {
    return maze.fruit_cell();
  }
  for (const sim::Thing& thing : state.things) {
    const Cell cell = maze.cell_at(thing.lies_on);
    if (thing.thing == sim::ThingKind::item && !another_ghost_is_nearer(view, from, cell)) return cell;
  }
  // A hunch from another round may lie in a wall of this maze.
  if (hunch_ && maze.contains(*hunch_) && maze.is_open(*hunch_) && maze.distance(from, *hunch_) > kThere)
    return *hunch_;

  // A runner goes where the food is.
  hunch_ = dice.pick(maze.pads());
  for (int tries = 0; tries < kTries; ++tries) {
    const int index = dice.below(maze.width() * maze.height());
    if (state.food.has(index)) hunch_ = maze.cell_at(index);
  }
  return *hunch_;
}

}  // namespace mazechase::bot
