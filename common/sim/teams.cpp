#include "common/sim/teams.hpp"

#include <algorithm>

namespace mazechase::sim {
namespace {

Team smallest_team(int teams, const PerSeat<Team>& members) {
  const auto size_of = [&](int team) { return std::count(members.begin(), members.end(), static_cast<Team>(team)); };
  int smallest = 1;
  for (int team = 2; team <= teams; ++team) {
    if (size_of(team) < size_of(smallest)) smallest = team;
  }
  return static_cast<Team>(smallest);
}

}  // namespace

PerSeat<Team> deal_teams(int teams, SeatSet seats, const PerSeat<Team>& wishes) {
  PerSeat<Team> dealt{};
  if (teams < 2) return dealt;
  for (const Seat seat : seats) {
    if (static_cast<int>(wishes[seat]) <= teams) dealt[seat] = wishes[seat];
  }
  Seat last{};
  for (const Seat seat : seats) {
    if (dealt[seat] == Team::none) dealt[seat] = smallest_team(teams, dealt);
    last = seat;
  }
  const bool has_no_rivals = seats.size() > 1 && std::count(dealt.begin(), dealt.end(), dealt[last]) == seats.size();
  if (has_no_rivals) dealt[last] = smallest_team(teams, dealt);
  return dealt;
}

void join_a_team(State& state, int teams, Seat seat) {
  PerSeat<Team> members{};
  for (const Seat other : state.seated) members[other] = state.players[other].team;
  Player& player = state.players[seat];
  player.team = smallest_team(teams, members);
  for (const Seat ally : side_of(state, seat)) player.wins = std::max(player.wins, state.players[ally].wins);
}

int count_sides(const State& state, SeatSet among) {
  int sides = 0;
  for (; !among.empty(); ++sides) among = among - side_of(state, *among.begin());
  return sides;
}

std::uint32_t side_score(const State& state, Seat seat) {
  std::uint32_t total = 0;
  for (const Seat ally : side_of(state, seat)) total += state.players[ally].score;
  return total;
}

std::uint32_t side_round_points(const State& state, Seat seat) {
  std::uint32_t total = 0;
  for (const Seat ally : side_of(state, seat)) total += round_points(state.players[ally]);
  return total;
}

}  // namespace mazechase::sim
