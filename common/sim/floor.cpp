#include "common/sim/floor.hpp"

#include "common/base/ranges.hpp"
#include "common/sim/actors/movement.hpp"
#include "common/sim/actors/runners.hpp"
#include "common/sim/board.hpp"
#include "common/sim/items/items.hpp"
#include "common/sim/rivals.hpp"

namespace mazechase::sim {
namespace {

// A few steps along the corridors, setting out that way.
Cell cell_down(const Maze& maze, Cell cell, Direction way, int steps) {
  for (; steps > 0; --steps) {
    const Exits exits = maze.exits(cell).onward(way);
    if (exits.size() == 0) break;
    if (!exits.has(way)) way = *ranges::find_if(kDirections, [&](Direction each) { return exits.has(each); });
    cell = maze.beside(cell, way);
  }
  return cell;
}

void take_loot(const World& world, const Thing& loot, Seat seat) {
  world.state.players[seat].score += loot.worth;
  const bool is_a_rivals = loot.owner && !side_of(world.state, seat).has(*loot.owner);
  world.report({.kind = EventKind::looted,
                .seat = is_a_rivals ? loot.owner : seat,
                .by = is_a_rivals ? seat : MaybeSeat(),
                .at = centre_of(world.maze.cell_at(loot.lies_on)),
                .points = loot.worth});
}

// False if it is nothing to that seat, and lies on.
bool touch(const World& world, const Thing& thing, Seat seat, TickOutcome& outcome) {
  if (thing.thing == ThingKind::item) return set_off(world, seat, thing);
  Player& player = world.state.players[seat];
  if (!is_exposed(player)) return false;
  if (thing.thing == ThingKind::peel) {
    return thing.owner && rivals_of(world.state, *thing.owner).has(seat) &&
           strike(world, {ItemKind::peels, *thing.owner, seat}, world.rules.items.stun_ticks);
  }
  if (thing.thing == ThingKind::loot) {
    take_loot(world, thing, seat);
  } else {
    eat_pellet(world, seat, world.maze.cell_at(thing.lies_on));
    frighten(world, SeatSet::only(seat));
    outcome.further_pellet_eaten = true;
  }
  return true;
}

}  // namespace

bool drop(const World& world, ThingKind kind, Cell cell, MaybeSeat owner, int worth) {
  Things& things = world.state.things;
  const auto index = static_cast<std::uint16_t>(world.maze.index(cell));
  auto* const free = ranges::find(things, ThingKind::none, &Thing::thing);
  const bool is_taken = ranges::any_of(things, [&](const Thing& other) { return other && other.lies_on == index; });
  if (free == things.end() || is_taken) return false;
  *free = {kind, owner, index, static_cast<std::uint16_t>(worth)};
  free->lasts.start(lifespan_of(kind).notice + lifespan_of(kind).life);
  return true;
}

void spill(const World& world, Seat seat, int percent, MaybeSeat leader) {
  constexpr int kMostPieces = 3;
  constexpr int kPointsToAPiece = 50;
  constexpr int kRoundTo = 10;
  constexpr int kMostWorth = 60'000;
  State& state = world.state;
  if (!world.setup.mode->traits().has_loot) return;
  Player& player = state.players[seat];
  if (leader == seat) percent = std::min(100, percent + world.rules.versus.leader_loot_percent);
  const std::int64_t points = std::int64_t{round_points(player)} * percent / 100;
  const auto pieces = static_cast<int>(std::clamp<std::int64_t>(points / kPointsToAPiece, 1, kMostPieces));
  const auto worth = static_cast<int>(std::min<std::int64_t>(points / pieces, kMostWorth)) / kRoundTo * kRoundTo;
  if (worth == 0) return;
  const Cell spot = world.maze.cell_under(player.body.at);
  int spilled = 0;
  for (int piece = 0; piece < pieces; ++piece) {
    const Direction way = kDirections[(roll(world) + piece) % kDirections.size()];
    if (drop(world, ThingKind::loot, cell_down(world.maze, spot, way, 2 + piece), seat, worth)) spilled += worth;
  }
  if (spilled == 0) return;
  player.score -= spilled;
  world.report({.kind = EventKind::spilled, .seat = seat, .at = player.body.at, .points = spilled});
}

void tend_things(const World& world, TickOutcome& outcome) {
  State& state = world.state;
  for (Thing& thing : state.things) {
    if (!thing) continue;
    SeatSet near;
    for (const Seat seat : thing.wait() == 0 ? state.seated : SeatSet()) {
      const Actor* const actor = steered_actor(state, seat);
      if (actor != nullptr && touching(actor->at, centre_of(world.maze.cell_at(thing.lies_on)), world.maze))
        near.add(seat);
    }
    const auto takes_it = [&](Seat seat) { return touch(world, Thing(thing), seat, outcome); };
    const bool is_taken = !near.empty() && ranges::any_of(in_board_order(state, near), takes_it);
    if (is_taken || thing.lasts.count_down()) thing = {};
  }
}

std::uint32_t roll(const World& world, int cast) {
  const State& state = world.state;
  std::uint32_t sum = static_cast<std::uint32_t>(world.rules.seed) * 7919U + static_cast<std::uint32_t>(cast) * 104729U;
  for (const Ghost& ghost : state.ghosts) sum += ghost.body.at.x + 3 * ghost.body.at.y;
  for (const Player& player : state.players) sum += player.unseen ? 0 : player.body.at.x + 3 * player.body.at.y;
  return (sum * 2654435761U) >> 16;
}

}  // namespace mazechase::sim
