// What each level of help gives a seat.
#pragma once

#include "common/sim/mode.hpp"

namespace mazechase::sim {

// Falls that it is spared in each round, run or maze. Where one decides the round, only the most help spares it.
inline std::uint8_t guards_for(const Player& player, const Mode& mode) {
  return static_cast<std::uint8_t>(std::max(0, player.help - (mode.traits().has_one_life ? 2 : 1)));
}

constexpr int extra_shield_ticks(const Player& player) { return player.help * 20; }

// Ghosts choose their quarry as if it were this many steps further away.
constexpr int steps_of_disinterest(const Player& player) { return player.help * 4; }

// Of a ghost that it steers.
constexpr int extra_ghost_speed(const Player& player) { return player.help * 3; }

}  // namespace mazechase::sim
