#include "common/sim/standings.hpp"

#include "common/base/ranges.hpp"

namespace mazechase::sim {

SeatSet Standings::best_rivals() const {
  SeatSet best;
  for (const Standing& standing : players) {
    if (!team && standing.rank == 1 && (standing.points > 0 || standing.wins > 0)) best.add(standing.seat);
  }
  return best;
}

Standings standings_of_rivals(const State& state) {
  const auto merit = [&](Seat seat) { return std::pair(state.players[seat].wins, state.players[seat].score); };
  Standings standings;
  for (const Seat seat : state.seated) {
    Standing standing{.seat = seat, .points = state.players[seat].score, .wins = state.players[seat].wins};
    for (const Seat other : state.seated) standing.rank += merit(other) > merit(seat) ? 1 : 0;
    standings.players.push_back(standing);
  }
  ranges::stable_sort(standings.players, std::less<>(), &Standing::rank);
  if (ranges::count(standings.players, 1, &Standing::rank) == 1) {
    const Standing& first = standings.players.front();
    if (first.points > 0 || first.wins > 0) standings.leader = first.seat;
  }
  return standings;
}

}  // namespace mazechase::sim
