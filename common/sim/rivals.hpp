// What the modes for rivals share: rounds to win, biting each other, and steering ghosts.
#pragma once

#include "common/sim/mode.hpp"

namespace mazechase::sim {

struct RoundClocks {
  int round_ticks;
  int first_pellet_ticks;
};

// Those whom a seat's items harm. In a hunt that is whoever has the other role.
SeatSet rivals_of(const State& state, Seat seat);

// Of those, the best player of the side that has more points in this round than any other, if there is one.
MaybeSeat round_leader(const State& state, SeatSet among);

// Starts a match that goes to the first with `wins`, or with one fewer in a crowd.
void begin_rounds(const World& world, int wins, RoundClocks clocks);

// Credits the winner, and ends the match or deals the next round. `world` is out of date afterwards.
void finish_round(const World& world, MaybeSeat winner, RoundClocks clocks);

// Between rounds, and in the match's first seconds.
bool is_still_even(const State& state);

// Pays each holder of a pellet for the rivals that it touches, and returns those. The fall of one that a ghost has
// `caught` too is reported already.
SeatSet eat_rivals(const World& world, SeatSet caught);

// Keeps only its record.
void become_hunter(Player& player);

// Takes ghosts from those who no longer hunt, and gives a free one to each hunter that has none.
void hand_out_ghosts(State& state);

}  // namespace mazechase::sim
