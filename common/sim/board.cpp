#include "common/sim/board.hpp"

#include <tuple>

#include "common/base/ranges.hpp"
#include "common/sim/actors/ghosts.hpp"
#include "common/sim/actors/movement.hpp"
#include "common/sim/fields.hpp"
#include "common/sim/items/items.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/rules/help.hpp"

namespace mazechase::sim {
namespace {

void stand_on(const World& world, Player& player, Cell pad) {
  player.body = placed_at(pad, Direction::left, world.maze, world.rules);
  player.role = Role::running;
  player.chain = 0;
  player.rest = player.power = player.comeback = player.shield = {};
  shake_off_items(player);
}

void send_to_start(const World& world, int index) {
  Ghost& ghost = world.state.ghosts[index];
  ghost = {};
  ghost.body = placed_at(world.maze.ghost_start(index), Direction::up, world.maze, world.rules);
  ghost.mode = ordinary_mode(world, index);
}

int steps_to_danger(const World& world, Cell pad) {
  const State& state = world.state;
  int steps = Maze::kUnreachable;
  const auto consider = [&](const Actor& actor) {
    steps = std::min(steps, world.maze.distance(world.maze.cell_under(actor.at), pad));
  };
  for (int ghost = 0; ghost < state.ghost_count; ++ghost) consider(state.ghosts[ghost].body);
  for (const Seat seat : state.seated) {
    const Player& player = state.players[seat];
    const bool bites = player.power.running() && !world.setup.mode->traits().shares_pellets;
    // Not one that is unseen: the choice of pad would give it away.
    const bool crowds = world.rules.separate_pads != 0 && player.role == Role::running && !player.unseen;
    if (bites || crowds) consider(player.body);
  }
  return steps;
}

bool has_newcomer(const World& world, Cell pad) {
  return ranges::any_of(world.state.players, [&](const Player& player) {
    return player.role == Role::running && !player.unseen && world.maze.cell_under(player.body.at) == pad;
  });
}

}  // namespace

void reset_board(const World& world) {
  State& state = world.state;
  state.release.start((kMaxGhosts - 1) * world.rules.release_ticks);
  state.wave = world.level.waves[0] > 0 ? 0 : kWaves;
  state.wave_left.start(world.level.waves[0]);
  state.fright = state.fruit = state.item_in = {};
  state.things = {};

  // A third of the way round, so that three rounds give each seat pads of different kinds.
  int place = (state.round - 1) * std::max(1, (state.seated.size() + 1) / 3) + world.rules.seed;
  for (const Seat seat : state.seated) {
    Player& player = state.players[seat];
    stand_on(world, player, world.maze.pads()[place++ % state.seated.size()]);
    player.queued = Direction::none;
    player.spared = {};
  }
  for (int ghost = 0; ghost < state.ghost_count; ++ghost) send_to_start(world, ghost);
}

void deal(const World& world) {
  world.state.food = world.maze.food();
  for (Player& player : world.state.players) {
    player.guards = guards_for(player, *world.setup.mode);
    player.came_back = false;
  }
  reset_board(world);
}

void begin_interlude(State& state, Interlude cause, int ticks) {
  if (ticks == 0) return;
  state.phase = Phase::interlude;
  state.interlude = cause;
  state.interlude_left = static_cast<std::uint16_t>(ticks);
}

void knock_down(const World& world, Seat seat) {
  Player& player = world.state.players[seat];
  player.role = Role::fallen;
  player.body.pace = 0;
  player.queued = Direction::none;
  player.rest = player.power = {};
  shake_off_items(player);
  player.comeback.start(world.rules.comeback_ticks);
  ++player.falls;
}

void raise_shield(const World& world, Player& player) {
  player.shield.start(std::min<int>(world.rules.shield_ticks + extra_shield_ticks(player), kLargest<Timer>));
}

bool is_spared_a_fall(const World& world, Seat seat) {
  Player& player = world.state.players[seat];
  if (player.guards == 0) return false;
  --player.guards;
  shake_off_items(player);
  raise_shield(world, player);
  world.report({.kind = EventKind::guarded, .seat = seat, .at = player.body.at});
  return true;
}

void bring_on(const World& world, Seat seat) {
  Player& player = world.state.players[seat];
  const auto safety = [&](Cell pad) {
    const bool taken = world.rules.separate_pads != 0 && has_newcomer(world, pad);
    return taken ? -1 : steps_to_danger(world, pad);
  };
  stand_on(world, player, *ranges::max_element(world.maze.pads(), {}, safety));
  raise_shield(world, player);
  if (world.setup.mode->traits().shares_pellets) player.power = world.state.fright;
}

void refill_halves(const World& world) {
  if (world.state.veiled) return;  // its food is not the real one
  Food& food = world.state.food;
  const auto& halves = world.maze.food_halves();
  const auto nearly_eaten = [&](const Food& half) {
    return (half.count() - food.count_within(half)) * 100 >= half.count() * world.rules.refill_percent;
  };
  // Both are judged before either is filled, since they may share a column.
  const std::array due{nearly_eaten(halves[0]), nearly_eaten(halves[1])};
  for (std::size_t side = 0; side < halves.size(); ++side) {
    if (due[side]) food.add(halves[side]);
  }
}

int ghosts_for_runners(int runners) { return runners >= 7 ? 6 : runners >= 5 ? 5 : 4; }

void set_ghost_count(const World& world, int count) {
  State& state = world.state;
  count = std::min(count, kMaxGhosts);
  for (int ghost = count; ghost < state.ghost_count; ++ghost) state.ghosts[ghost] = {};
  for (int ghost = state.ghost_count; ghost < count; ++ghost) {
    send_to_start(world, ghost);
    if (state.tick == Tick{0}) continue;
    // Harmless at first: in a maze without a pen it may appear on top of someone.
    state.ghosts[ghost].mode = GhostMode::eaten;
    state.ghosts[ghost].regroup.start(world.rules.regroup_ticks);
  }
  state.ghost_count = static_cast<std::uint8_t>(count);
}

SeatList in_board_order(const State& state, SeatSet seats) {
  const auto place = [&](Seat seat) {
    const Player& player = state.players[seat];
    return std::tuple(player.body.at.y, player.body.at.x, player.body.heading, player.queued, player.score);
  };
  SeatList list;
  for (const Seat seat : seats) {
    std::size_t slot = list.size++;
    for (; slot > 0 && place(seat) < place(list.seats[slot - 1]); --slot) list.seats[slot] = list.seats[slot - 1];
    list.seats[slot] = seat;
  }
  return list;
}

}  // namespace mazechase::sim
