#include "common/sim/items/items.hpp"

#include "common/base/ranges.hpp"
#include "common/sim/board.hpp"
#include "common/sim/floor.hpp"
#include "common/sim/items/item.hpp"
#include "common/sim/rivals.hpp"
#include "common/sim/teams.hpp"

namespace mazechase::sim {
namespace {

bool is_a_hunt(const World& world) { return world.setup.mode->traits().can_be_dark; }

// 0 where there are none.
int ticks_between_items(const World& world) {
  if (is_a_hunt(world)) return world.rules.hunt.item_clock_ticks;
  const int ticks = world.setup.mode->traits().needs_rivals ? world.rules.items.clock_ticks : 0;
  const int players = std::max(seats_with(world.state, Role::running).size(), 2);
  return (ticks + players - 1) / players;
}

ItemKind choose_kind(const World& world) {
  const auto odds_of = [&](ItemKind kind) {
    return item_of(kind).suits_a_hunt || !is_a_hunt(world) ? world.rules.items.*item_of(kind).odds : 0;
  };
  int total = 0;
  for (const ItemKind kind : kItemKinds) total += odds_of(kind);
  int lot = total == 0 ? 0 : static_cast<int>(roll(world) % total);
  for (const ItemKind kind : kItemKinds) {
    lot -= odds_of(kind);
    if (lot < 0) return kind;
  }
  return ItemKind::none;
}

// The one further behind of two who are drawn by lot. Never an unseen runner, or the place would tell of it.
const Actor* choose_favourite(const World& world) {
  const State& state = world.state;
  SeatSet seats;
  for (const Seat seat : state.seated) {
    const bool takes_items = state.players[seat].role == Role::running || is_a_hunt(world);
    if (takes_items && !state.players[seat].unseen && steered_actor(state, seat) != nullptr) seats.add(seat);
  }
  if (seats.empty()) return nullptr;
  const SeatList list = in_board_order(state, seats);
  const Seat one = list.seats[roll(world, 1) % list.size];
  const Seat other = list.seats[roll(world, 2) % list.size];
  const auto merit = [&](Seat seat) {
    const Player& player = state.players[seat];
    return std::pair(goes_by_rounds(state) ? side_round_points(state, seat) : player.score, -player.help);
  };
  return steered_actor(state, merit(other) < merit(one) ? other : one);
}

void announce(const World& world) {
  constexpr int kTries = 40;
  constexpr int kStepsAway = 7;
  const Maze& maze = world.maze;
  const auto lying = ranges::count(world.state.things, ThingKind::item, &Thing::thing);
  const ItemKind kind = choose_kind(world);
  const Actor* const favourite = choose_favourite(world);
  if (favourite == nullptr || kind == ItemKind::none || lying > world.state.seated.size() / 3) return;
  const auto misfit = [&](Cell cell) {
    return maze.is_pen(cell) ? Maze::kUnreachable
                             : std::abs(maze.distance(maze.cell_under(favourite->at), cell) - kStepsAway);
  };
  Cell best = maze.open_cells().front();
  for (int cast = 0; cast < kTries; ++cast) {
    const Cell cell = maze.open_cells()[roll(world, 3 + cast) % maze.open_cells().size()];
    if (misfit(cell) < misfit(best)) best = cell;
  }
  drop(world, ThingKind::item, best, {}, static_cast<int>(kind));
}

// The rival who is doing best: where one life decides a round, by the rounds won before all else.
MaybeSeat front_runner(const World& world, SeatSet rivals) {
  const State& state = world.state;
  const auto merit = [&](Seat seat) {
    const Player& player = state.players[seat];
    return std::tuple(world.setup.mode->traits().has_one_life ? player.wins : 0, side_round_points(state, seat),
                      round_points(player));
  };
  const SeatList list = in_board_order(state, rivals & seats_with(state, Role::running));
  return list.size == 0 ? MaybeSeat() : *ranges::max_element(list, std::less<>(), merit);
}

void put_away(Player& player) {
  player.item = ItemKind::none;
  player.mark = {};
  player.item_at = 0;
  player.item_left = {};
}

void run_item(const World& world, Seat seat) {
  Player& player = world.state.players[seat];
  const Item& item = item_of(player.item);
  if (item.each_tick != nullptr) item.each_tick(world, seat);
  player.item_left.count_down();
  if (player.item_left.running()) return;
  if (item.go_off != nullptr) item.go_off(world, seat, endangered_by(WorldView(world.state, world.setup), seat));
  put_away(player);
}

}  // namespace

void run_items(const World& world) {
  State& state = world.state;
  const int between = ticks_between_items(world);
  if (between == 0) return;
  SeatSet users;
  for (const Seat seat : state.seated) {
    Player& player = state.players[seat];
    player.lured.count_down();
    if (player.item != ItemKind::none) users.add(seat);
  }
  for (const Seat seat : in_board_order(state, users)) run_item(world, seat);
  if (state.item_in.count_down()) announce(world);
  if (!state.item_in.running()) state.item_in.start(between);
}

bool set_off(const World& world, Seat seat, const Thing& item) {
  State& state = world.state;
  Player& player = state.players[seat];
  const auto ghost = ghost_driven_by(state, seat);
  const bool is_able = ghost ? is_a_hunt(world) && state.ghosts[*ghost].mode != GhostMode::eaten : is_exposed(player);
  if (!is_able || player.item != ItemKind::none) return false;
  player.item = item.item();
  player.item_at = item.lies_on;
  player.item_left.start(item_of(player.item).ticks(world.rules));
  if (item_of(player.item).is_aimed) player.mark = front_runner(world, rivals_of(state, seat));
  world.report(
      {.kind = EventKind::item, .seat = seat, .at = centre_of(world.maze.cell_at(item.lies_on)), .item = player.item});
  return true;
}

SeatSet endangered_by(const WorldView& world, Seat seat) {
  const ItemKind kind = world.state.players[seat].item;
  const bool harms = kind != ItemKind::none && item_of(kind).endangers != nullptr;
  return harms ? item_of(kind).endangers(world, seat) : SeatSet();
}

bool strike(const World& world, const Blow& blow, int stun_ticks) {
  State& state = world.state;
  Player& victim = state.players[blow.victim];
  const Actor* const actor = steered_actor(state, blow.victim);
  if (actor == nullptr || victim.shield.running() || victim.stun.running()) return false;
  world.report({.kind = EventKind::hit, .seat = blow.victim, .by = blow.by, .at = actor->at, .item = blow.item});
  if (stun_ticks == 0 || victim.role != Role::running) return true;
  victim.stun.start(stun_ticks);
  victim.struck_by = blow.item;
  victim.body.pace = 0;
  spill(world, blow.victim, world.rules.versus.hit_loot_percent, round_leader(state, state.seated));
  return true;
}

void shake_off_items(Player& player) {
  put_away(player);
  player.stun = player.lured = {};
  player.struck_by = ItemKind::none;
}

}  // namespace mazechase::sim
