#include "common/sim/standings.hpp"

#include "common/base/ranges.hpp"
#include "common/sim/board.hpp"

namespace mazechase::sim {

Standings standings_by_points(const State& state) {
  Standings standings{.leader = sole_leader(state)};
  for (const Seat seat : state.seated) {
    Standing standing{.seat = seat, .points = state.players[seat].score};
    for (const Seat other : state.seated) standing.rank += state.players[other].score > standing.points ? 1 : 0;
    standings.players.push_back(standing);
  }
  ranges::stable_sort(standings.players, std::less<>(), &Standing::rank);
  return standings;
}

}  // namespace mazechase::sim
