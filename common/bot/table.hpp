#pragma once

#include <vector>

#include "common/bot/bot.hpp"
#include "common/sim/step.hpp"

namespace mazechase::bot {

// A match with a bot in every seat, and no server.
class Table {
 public:
  Table(sim::Setup setup, const std::vector<Strength>& seats, std::uint64_t seed)
      : setup_(std::move(setup)), state_(sim::opening(setup_, sim::SeatSet::first(static_cast<int>(seats.size())))) {
    for (const Strength strength : seats) bots_.emplace_back(strength, seed * sim::kMaxSeats + bots_.size());
  }
  Table(sim::Setup setup, int players, Strength strength, std::uint64_t seed)
      : Table(std::move(setup), std::vector(players, strength), seed) {}

  // Plays a tick, and returns what was pressed in it.
  sim::Inputs play(sim::Events* events = nullptr) {
    sim::Inputs inputs;
    for (const sim::Seat seat : state_.seated)
      inputs.presses[seat] = bots_[sim::index(seat)].press(state_, setup_, seat);
    sim::step(state_, setup_, inputs, events);
    return inputs;
  }

  [[nodiscard]] const sim::Setup& setup() const { return setup_; }
  [[nodiscard]] const sim::State& state() const { return state_; }

 private:
  sim::Setup setup_;
  sim::State state_;
  std::vector<Bot> bots_;
};

}  // namespace mazechase::bot
