// Why runners fell. The state keeps no cause, so it goes by what was nearest to each just before.
#pragma once

#include "common/sim/ghost_kinds.hpp"
#include "common/sim/world.hpp"

namespace mazechase::sim {

struct Fall {
  Seat victim{};
  std::optional<GhostKind> ghost;  // nothing if a rival ate it
  MaybeSeat by;                    // that rival, or whoever steered the ghost

  bool operator==(const Fall&) const = default;
};

// Between two states of one match, at most a few ticks apart.
std::vector<Fall> falls_between(const Setup& setup, const State& before, const State& after);

}  // namespace mazechase::sim
