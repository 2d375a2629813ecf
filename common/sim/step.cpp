#include "common/sim/step.hpp"

#include "common/sim/actors/ghosts.hpp"
#include "common/sim/actors/movement.hpp"
#include "common/sim/actors/runners.hpp"
#include "common/sim/board.hpp"
#include "common/sim/darkness.hpp"
#include "common/sim/floor.hpp"
#include "common/sim/items/items.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/pellet_clock.hpp"
#include "common/sim/teams.hpp"

namespace mazechase::sim {
namespace {

void change_seats(const World& world, const Inputs& inputs) {
  State& state = world.state;
  const SeatSet leaves = inputs.leaves & state.seated;
  const SeatSet joins = inputs.joins - (state.seated - leaves);
  for (const Seat seat : leaves) {
    state.left_score += state.players[seat].score;
    state.players[seat] = {};
    for (Player& other : state.players) {
      if (other.mark == seat) other.mark = {};
    }
    for (Thing& thing : state.things) {
      if (thing.owner == seat && thing.thing == ThingKind::peel) thing = {};
      if (thing.owner == seat) thing.owner = {};
    }
    for (Ghost& ghost : state.ghosts) {
      if (ghost.driver == seat) ghost.driver = {};
      if (ghost.quarry == seat) ghost.quarry = {};
    }
  }
  state.seated = (state.seated - leaves) | joins;
  for (const Seat seat : joins) {
    if (teams_of(world.setup) != 0) join_a_team(state, teams_of(world.setup), seat);
    bring_on(world, seat);
  }
  world.setup.mode->seats_changed(world, joins);
  if (state.seated.empty()) state.phase = Phase::finished;
}

void apply_inputs(const World& world, const Inputs& inputs) {
  if (!(inputs.leaves | inputs.joins).empty()) change_seats(world, inputs);
  for (const Seat seat : world.state.seated) {
    if (inputs.presses[seat] != Direction::none) world.state.players[seat].queued = inputs.presses[seat];
  }
}

void sit_out_interlude(State& state) {
  if (state.interlude_left > 0 && --state.interlude_left > 0) return;
  state.phase = Phase::playing;
  state.interlude = Interlude::none;
}

void run_clocks(const World& world) {
  State& state = world.state;
  state.release.count_down();
  state.fright.count_down();
  state.fruit.count_down();
  if (state.pellet_in.running()) {
    run_pellet_clock(world);
    if (is_pellet_ripe(state)) world.report({.kind = EventKind::pellet_ripe});
  }
  const int fruit_clock = world.rules.fruit_clock_ticks;
  if (fruit_clock != 0 && state.tick.count % fruit_clock == 0 && world.level.fruit_points != 0) {
    state.fruit.start(world.rules.fruit_ticks);
  }
  SeatSet due;
  for (const Seat seat : state.seated) {
    Player& player = state.players[seat];
    player.power.count_down();
    player.shield.count_down();
    player.spared.count_down();
    if (player.comeback.count_down()) due.add(seat);
  }
  if (due.empty()) return;
  for (const Seat seat : in_board_order(state, due)) bring_on(world, seat);
}

void eat_ghost(const World& world, int index, SeatSet eaters) {
  State& state = world.state;
  Ghost& ghost = state.ghosts[index];
  // A chain that outlives its pellet grows by steps, and not by doubling, to the same eight times.
  const bool kept = world.setup.mode->traits().keeps_chain;
  const int longest = kept ? 7 : 3;
  ghost.mode = GhostMode::eaten;
  ghost.frozen = {};
  ghost.regroup.start(world.rules.regroup_ticks);
  for (const Seat seat : eaters) {
    Player& player = state.players[seat];
    const int chain = std::min<int>(player.chain, longest);
    const int points = worth_now(world, world.rules.ghost_points * (kept ? chain + 1 : 1 << chain));
    player.score += points;
    world.report({.kind = EventKind::ate_ghost, .seat = seat, .ghost = index, .at = ghost.body.at, .points = points});
  }
  for (const Seat seat : world.setup.mode->traits().shares_pellets ? seats_with(state, Role::running) : eaters) {
    if (state.players[seat].chain < longest) ++state.players[seat].chain;
  }
}

void find_contacts(const World& world, TickOutcome& outcome) {
  State& state = world.state;
  std::array<SeatSet, kMaxGhosts> touched{};
  PerSeat<std::uint8_t> culprits{};
  for (const Seat seat : state.seated) {
    if (!is_exposed(state.players[seat])) continue;
    const Point runner = state.players[seat].body.at;
    for (int ghost = 0; ghost < state.ghost_count; ++ghost) {
      if (!touching(state.ghosts[ghost].body.at, runner, world.maze)) continue;
      const MaybeSeat driver = state.ghosts[ghost].driver;
      if (!driver || !side_of(state, seat).has(*driver)) touched[ghost].add(seat);
    }
  }
  for (int index = 0; index < state.ghost_count; ++index) {
    Ghost& ghost = state.ghosts[index];
    if (touched[index].empty() || ghost.mode == GhostMode::eaten) continue;
    SeatSet eaters;
    for (const Seat seat : touched[index]) {
      const bool frightened = ghost.mode == GhostMode::frightened;
      if (frightened && state.players[seat].power.running()) {
        eaters.add(seat);
      } else if (!ghost.frozen.running() && (!frightened || stays_deadly(world.setup))) {
        // Of several ghosts at once, the first that is steered gets the credit.
        if (!outcome.caught.has(seat) || (ghost.driver && outcome.catchers[seat].empty()))
          culprits[seat] = static_cast<std::uint8_t>(index);
        outcome.caught.add(seat);
        if (ghost.driver) outcome.catchers[seat].add(*ghost.driver);
      }
    }
    if (!eaters.empty()) eat_ghost(world, index, eaters);
  }
  for (const Seat seat : outcome.caught) {
    if (is_spared_a_fall(world, seat)) {
      outcome.caught.remove(seat);
      outcome.catchers[seat] = {};
      continue;
    }
    world.report({.kind = EventKind::caught,
                  .seat = seat,
                  .by = state.ghosts[culprits[seat]].driver,
                  .ghost = culprits[seat],
                  .at = state.players[seat].body.at});
  }
}

void play(const World& world) {
  TickOutcome outcome;
  run_clocks(world);
  move_runners(world, outcome);
  run_items(world);
  tend_things(world, outcome);
  // Before the ghosts move, so that none of them turns by what a runner did out of sight.
  if (is_dark(world.setup)) hide_runners(world);
  // After the runners, because the schedule stands still on a pellet's own tick.
  const bool wave_reversal = advance_waves(world);
  if (wave_reversal) world.report({.kind = EventKind::reversal});
  move_ghosts(world, {.pellet = outcome.pellet_eaten || outcome.further_pellet_eaten, .wave = wave_reversal});
  find_contacts(world, outcome);
  world.setup.mode->settle(world, outcome);
}

bool is_on_a_corridor(const Actor& actor, const Maze& maze) {
  const Point at = actor.at;
  if (at.x < 0 || at.y < 0 || !maze.contains({at.x / kCellUnits, at.y / kCellUnits})) return false;
  if (actor.heading == Direction::none || actor.pace > kMaxSpeed) return false;
  const int across = offset(actor.heading).x != 0 ? at.y : at.x;
  return across % kCellUnits == 0 && maze.is_open(cell_ahead(actor, maze)) && maze.is_open(cell_behind(actor, maze));
}

}  // namespace

State opening(const Setup& setup, SeatSet seats) {
  State state;
  state.level = 1;
  state.round = 1;
  state.seated = seats;
  PerSeat<Team> wishes{};
  for (const Seat seat : seats) wishes[seat] = static_cast<Team>(setup.rules.seats[seat].team);
  const PerSeat<Team> teams = deal_teams(teams_of(setup), seats, wishes);
  for (const Seat seat : seats) {
    state.players[seat].team = teams[seat];
    state.players[seat].help = static_cast<std::uint8_t>(setup.rules.seats[seat].help);
  }
  const World world(state, setup);
  deal(world);
  setup.mode->begin(world);
  return state;
}

void step(State& state, const Setup& setup, const Inputs& inputs, Events* events) {
  if (is_over(state)) return;
  const World world(state, setup, events);
  ++state.tick;
  apply_inputs(world, inputs);
  if (state.phase == Phase::playing) {
    play(world);
  } else if (state.phase == Phase::interlude) {
    sit_out_interlude(state);
  }
  if (state.tick >= kLastTick && !is_over(state)) state.phase = Phase::finished;
}

bool is_sound(const State& state, const Setup& setup) {
  if (state.level == 0 || state.round == 0 || state.wave > kWaves) return false;
  if (state.ghost_count < kFewestGhosts || state.ghost_count > kMaxGhosts) return false;
  const Maze& maze = *setup.maze_at(state.level);
  for (const Seat seat : kAllSeats) {
    const Player& player = state.players[seat];
    if (state.seated.has(seat) == (player.role == Role::absent)) return false;
    if (player.role == Role::hidden && !state.veiled) return false;
    const bool placed = player.role == Role::running || player.role == Role::fallen || player.power.running();
    if ((placed || player.body != Actor{}) && !is_on_a_corridor(player.body, maze)) return false;
  }
  for (int ghost = 0; ghost < state.ghost_count; ++ghost) {
    if (!is_on_a_corridor(state.ghosts[ghost].body, maze)) return false;
  }
  const auto is_floor = [&](int cell) { return maze.contains(maze.cell_at(cell)) && maze.is_open(maze.cell_at(cell)); };
  if (const auto cell = pellet_cell(state); cell && !is_floor(*cell)) return false;
  for (const Thing& thing : state.things) {
    const bool is_no_item = thing.worth == 0 || thing.worth > kItemKinds.size();
    if (thing && (!is_floor(thing.lies_on) || (thing.thing == ThingKind::item && is_no_item))) return false;
  }
  for (const Player& player : state.players) {
    if (player.item != ItemKind::none && !is_floor(player.item_at)) return false;
    if (player.help > kMostHelp || (player.lured.running() && player.role != Role::running)) return false;
  }
  for (const Footprint print : state.trail) {
    if (print && !is_floor(print.cell())) return false;
  }
  return state.food.count_within(maze.food()) == state.food.count();
}

}  // namespace mazechase::sim
