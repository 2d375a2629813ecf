#include "common/sim/rivals.hpp"

#include "common/base/ranges.hpp"
#include "common/sim/actors/movement.hpp"
#include "common/sim/actors/runners.hpp"
#include "common/sim/board.hpp"
#include "common/sim/fitting.hpp"
#include "common/sim/pellet_clock.hpp"
#include "common/sim/teams.hpp"

namespace mazechase::sim {
namespace {

void deal_round(State& state, const Setup& setup, RoundClocks clocks) {
  state.level = static_cast<std::uint16_t>(level_for(setup, state.seated.size(), state.round));
  state.gear = 0;
  state.gear_left = {};
  state.time_left.start(clocks.round_ticks);
  for (const Seat seat : state.seated) state.players[seat].banked = state.players[seat].score;
  const World world(state, setup);
  deal(world);
  wind_pellet_clock(world, clocks.first_pellet_ticks);
}

}  // namespace

SeatSet rivals_of(const State& state, Seat seat) {
  const SeatSet hunters = seats_with(state, Role::hunting);
  if (state.players[seat].run.running()) return hunters;
  return state.seated - hunters - side_of(state, seat);
}

MaybeSeat round_leader(const State& state, SeatSet among) {
  MaybeSeat leader;
  std::uint32_t best = 0;
  for (SeatSet rest = among; !rest.empty(); rest = rest - side_of(state, *rest.begin())) {
    const SeatList side = in_board_order(state, rest & side_of(state, *rest.begin()));
    const Seat star =
        *ranges::max_element(side, std::less<>(), [&](Seat seat) { return round_points(state.players[seat]); });
    const std::uint32_t points = side_round_points(state, star);
    if (points >= best) leader = points > best ? MaybeSeat(star) : MaybeSeat();
    best = std::max(best, points);
  }
  return leader;
}

void begin_rounds(const World& world, int wins, RoundClocks clocks) {
  State& state = world.state;
  state.wins_needed =
      static_cast<std::uint8_t>(count_sides(state, state.seated) < kCrowd ? wins : std::max(wins - 1, 1));
  deal_round(state, world.setup, clocks);
}

void finish_round(const World& world, MaybeSeat winner, RoundClocks clocks) {
  State& state = world.state;
  state.round_winner = winner;
  world.report({.kind = EventKind::round_over, .seat = winner});
  for (const Seat seat : winner ? side_of(state, *winner) : SeatSet()) ++state.players[seat].wins;
  if ((winner && state.players[*winner].wins >= state.wins_needed) || state.round >= world.rules.most_rounds) {
    state.phase = Phase::finished;
    return;
  }
  ++state.round;
  deal_round(state, world.setup, clocks);
  begin_interlude(state, Interlude::round, world.rules.versus_interlude_ticks);
}

bool is_still_even(const State& state) {
  constexpr Tick kStillEven{5 * kTicksPerSecond};
  return state.phase == Phase::interlude || state.tick < kStillEven;
}

SeatSet eat_rivals(const World& world, SeatSet caught) {
  State& state = world.state;
  SeatSet eaten;
  if (!state.fright.running()) return eaten;
  SeatSet holders;
  SeatSet unarmed;
  for (const Seat seat : state.seated) {
    const Player& player = state.players[seat];
    if (is_exposed(player)) (player.power.running() ? holders : unarmed).add(seat);
  }
  PerSeat<SeatSet> biters{};
  for (const Seat victim : unarmed) {
    for (const Seat seat : holders - side_of(state, victim)) {
      if (!touching(state.players[seat].body.at, state.players[victim].body.at, world.maze)) continue;
      biters[victim].add(seat);
      eaten.add(victim);
    }
  }
  for (const Seat victim : eaten - caught) {
    if (is_spared_a_fall(world, victim)) eaten.remove(victim);
  }
  if (eaten.empty()) return eaten;

  const MaybeSeat leader = round_leader(state, state.seated);  // settled first, so that no order of bites matters
  for (const Seat victim : eaten) {
    Timer& spared = state.players[victim].spared;
    const int points = spared.running() ? 0 : worth_now(world, world.rules.rival_points * (leader == victim ? 2 : 1));
    for (const Seat seat : biters[victim]) state.players[seat].score += points;
    if (!caught.has(victim)) {
      world.report({.kind = EventKind::eaten,
                    .seat = victim,
                    .by = *biters[victim].begin(),
                    .at = state.players[victim].body.at,
                    .points = points});
    }
    if (!spared.running()) spared.start(world.rules.spared_ticks);
  }
  return eaten;
}

void become_hunter(Player& player) {
  Player hunter;
  hunter.role = Role::hunting;
  hunter.score = player.score;
  hunter.falls = player.falls;
  hunter.ran = player.ran;
  hunter.wins = player.wins;
  hunter.banked = player.banked;
  hunter.team = player.team;
  hunter.help = player.help;
  hunter.came_back = player.came_back;
  player = hunter;
}

void hand_out_ghosts(State& state) {
  SeatSet waiting = seats_with(state, Role::hunting);
  const std::span ghosts(state.ghosts.data(), state.ghost_count);
  for (Ghost& ghost : ghosts) {
    if (ghost.driver && !waiting.has(*ghost.driver)) ghost.driver = {};
    if (ghost.driver) waiting.remove(*ghost.driver);
  }
  for (Ghost& ghost : ghosts) {
    if (ghost.driver || waiting.empty()) continue;
    ghost.driver = *waiting.begin();
    waiting.remove(*ghost.driver);
  }
}

}  // namespace mazechase::sim
