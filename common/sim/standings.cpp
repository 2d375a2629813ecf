#include "common/sim/standings.hpp"

#include "common/base/sorting.hpp"
#include "common/sim/teams.hpp"

namespace mazechase::sim {

SeatSet Standings::best_rivals() const {
  SeatSet best;
  bool has_anything = false;
  for (const Standing& standing : players) {
    if (standing.rank != 1) continue;
    best.add(standing.seat);
    has_anything = has_anything || standing.points > 0 || standing.wins > 0;
  }
  return has_anything && !team ? best : SeatSet();
}

Standings standings_of_rivals(const State& state) {
  const auto merit = [&](Seat seat) { return std::pair(state.players[seat].wins, side_score(state, seat)); };
  Standings standings;
  for (const Seat seat : state.seated) {
    Standing standing{.seat = seat, .points = state.players[seat].score, .wins = state.players[seat].wins};
    SeatSet ahead;
    for (const Seat other : state.seated) {
      if (merit(other) > merit(seat)) ahead.add(other);
    }
    standing.rank += count_sides(state, ahead);
    standings.players.push_back(standing);
  }
  sort_stably(standings.players, std::less<>(), &Standing::rank);
  if (const SeatSet best = standings.best_rivals(); count_sides(state, best) == 1) standings.leader = *best.begin();
  return standings;
}

}  // namespace mazechase::sim
