// What happened in a match, worked out from its recording.
#pragma once

#include "common/replay/recording.hpp"
#include "common/sim/falls.hpp"

namespace mazechase::replay {

// Of whoever holds a seat at the end.
struct Deeds {
  sim::PerSeat<int> caught{};  // how often it caught, or ate, each other seat
  int lost_to_ghosts = 0;      // that nobody steered
  int ghosts_eaten = 0;
  int pellets = 0;
  int fruit = 0;
  int rescues = 0;
  int close_shaves = 0;
  int longest_life = 0;  // in ticks
};

enum class Honour : std::uint8_t {
  most_catches,
  most_rescues,
  most_ghosts,
  longest_life,
  most_close_shaves,
  most_pellets,
  most_fruit,
  most_falls,
};

struct Award {
  Honour honour{};
  sim::Seat seat{};
  int count = 0;  // seconds, for the longest life

  bool operator==(const Award&) const = default;
};

// Follows a match tick by tick.
class Story {
 public:
  static constexpr std::size_t kMostAwards = 3;

  void follow(const sim::Setup& setup, const sim::State& before, const sim::State& after);
  // Its holder has left. The states may not show that, since another can take the seat on the same tick.
  void forget(sim::Seat seat);

  [[nodiscard]] const Deeds& deeds_of(sim::Seat seat) const { return deeds_[seat]; }
  // Each for something in which one player led alone. They go to as many different players as they can.
  [[nodiscard]] std::vector<Award> awards() const;

 private:
  void follow_runner(const sim::WorldView& before, const sim::State& after, sim::Seat seat);
  [[nodiscard]] int count_of(Honour honour, sim::Seat seat) const;
  [[nodiscard]] std::optional<Award> award_for(Honour honour) const;

  sim::SeatSet seated_;
  sim::SeatSet in_danger_;
  sim::PerSeat<int> alive_for_{};
  sim::PerSeat<Deeds> deeds_{};
};

Story story_of(const Recording& recording);

}  // namespace mazechase::replay
