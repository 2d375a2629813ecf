// How items come, are set off, and hit.
#pragma once

#include "common/sim/world.hpp"

namespace mazechase::sim {

// One tick: the clock that announces them, and those that have been set off.
void run_items(const World& world);

// False if that seat cannot use it now.
bool set_off(const World& world, Seat seat, const Thing& item);

// The seats that this one's item is about to hit, as things stand.
SeatSet endangered_by(const WorldView& world, Seat seat);

struct Blow {
  ItemKind item;
  Seat by;
  Seat victim;
};

// Stuns the victim's runner or ghost, and spills some loot. False if it is shielded, or stunned already.
bool strike(const World& world, const Blow& blow, int stun_ticks);

// Ends its item, and all that items have done to it.
void shake_off_items(Player& player);

// The speed of a seat's runner or ghost, with its dash if it has one.
constexpr int with_dash(int speed, const Player& player) {
  return player.item == ItemKind::dash ? speed * 7 / 5 : speed;
}

}  // namespace mazechase::sim
