// Putting actors and food on the board, and taking them off: the moves that the modes are made of.
#pragma once

#include <span>

#include "common/sim/world.hpp"

namespace mazechase::sim {

// Every actor, queued turn and clock goes back to the start. Food and scores stay.
void reset_board(const World& world);

// Fresh food as well.
void deal(const World& world);

void begin_interlude(State& state, Interlude cause, int ticks);

// Takes a runner off the board until its comeback.
void knock_down(const World& world, Seat seat);

void raise_shield(const World& world, Player& player);

// Spends one of its guards, if it has any, and shields it.
bool is_spared_a_fall(const World& world, Seat seat);

// Puts a runner, shielded, on the pad farthest from danger.
void bring_on(const World& world, Seat seat);

// Refills each half of the maze that is nearly eaten.
void refill_halves(const World& world);

int ghosts_for_runners(int runners);
void set_ghost_count(const World& world, int count);

struct SeatList {
  std::array<Seat, kMaxSeats> seats{};
  std::size_t size = 0;

  [[nodiscard]] const Seat* begin() const { return seats.data(); }
  [[nodiscard]] const Seat* end() const { return seats.data() + size; }
};

// Seats in an order that follows from where their runners are, for ties that seat numbers must not decide.
SeatList in_board_order(const State& state, SeatSet seats);

}  // namespace mazechase::sim
