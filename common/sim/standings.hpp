// Who is ahead in a match, as its mode sees it.
#pragma once

#include <vector>

#include "common/sim/state.hpp"

namespace mazechase::sim {

struct Standing {
  Seat seat{};
  int rank = 1;  // equals share one, and so do teammates
  std::uint32_t points = 0;
  int wins = 0;  // rounds
};

// What players have in common when they win or lose together.
struct TeamStanding {
  std::uint32_t points = 0;
  int lives = 0;
  int level = 0;
};

struct Standings {
  std::vector<Standing> players;     // best first
  MaybeSeat leader;                  // among rivals, one of the side that is ahead alone
  std::optional<TeamStanding> team;  // only of a team

  // All who share the first place, once they have anything. Nobody in a team.
  [[nodiscard]] SeatSet best_rivals() const;
};

// By rounds won, and then by points.
Standings standings_of_rivals(const State& state);

}  // namespace mazechase::sim
