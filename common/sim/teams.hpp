// Sides: who plays with whom, and which side is ahead. Without teams every seat is a side of its own.
#pragma once

#include "common/sim/state.hpp"

namespace mazechase::sim {

// Wishes are granted, unless they would leave only one team. Whoever has none joins the smallest.
PerSeat<Team> deal_teams(int teams, SeatSet seats, const PerSeat<Team>& wishes);

// Into the smallest team, whose wins it then shares.
void join_a_team(State& state, int teams, Seat seat);

int count_sides(const State& state, SeatSet among);
std::uint32_t side_score(const State& state, Seat seat);
std::uint32_t side_round_points(const State& state, Seat seat);

}  // namespace mazechase::sim
