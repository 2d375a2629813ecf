#pragma once

#include <array>

#include "common/base/message.hpp"
#include "common/sim/actors/ghost_kinds.hpp"

namespace mazechase::maze {

// "chaser"
inline Message name_in_a_sentence(sim::GhostKind kind) {
  constexpr std::array<Term, sim::kGhostKinds> kNames{
      term_in("a kind of ghost", "chaser"), term_in("a kind of ghost", "ambusher"),
      term_in("a kind of ghost", "flanker"), term_in("a kind of ghost", "drifter")};
  return kNames[static_cast<std::size_t>(kind)];
}

}  // namespace mazechase::maze
