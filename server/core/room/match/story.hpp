// What each player did in a match, and the awards for it.
#pragma once

#include <vector>

#include "common/protocol/result.hpp"
#include "common/sim/events.hpp"
#include "common/sim/state.hpp"

namespace mazechase::server {

class Story {
 public:
  static constexpr std::size_t kMostAwards = 3;

  struct Award {
    wire::Honour honour{};
    sim::Seat seat{};
    int count = 0;

    bool operator==(const Award&) const = default;
  };

  // After each tick. Nothing counts for the seats that a stand-in played.
  void follow(const sim::State& state, const sim::Events& events, sim::SeatSet stood_in = {});
  // Its holder has left.
  void forget(sim::Seat seat);

  // How often it caught, or ate, each other seat.
  [[nodiscard]] const sim::PerSeat<int>& catches_of(sim::Seat seat) const { return catches_[seat]; }
  [[nodiscard]] int count_of(wire::Honour honour, sim::Seat seat) const;
  // Each for something in which one of those seats led alone. They go to as many different players as they can.
  [[nodiscard]] std::vector<Award> awards(sim::SeatSet among) const;

 private:
  int& tally(wire::Honour honour, sim::Seat seat) { return counts_[seat][static_cast<std::size_t>(honour)]; }
  void count(const sim::Event& event, sim::SeatSet credited);
  void follow_runner(const sim::State& state, sim::Seat seat);

  sim::SeatSet in_danger_;
  sim::PerSeat<int> alive_for_{};
  sim::PerSeat<std::array<int, wire::kHonours>> counts_{};  // the longest life in ticks
  sim::PerSeat<sim::PerSeat<int>> catches_{};
};

}  // namespace mazechase::server
