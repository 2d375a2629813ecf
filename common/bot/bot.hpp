// A bot is a player: it knows what a person in its seat would, and answers with key presses.
#pragma once

#include "common/bot/dice.hpp"
#include "common/bot/hunter.hpp"
#include "common/bot/strength.hpp"
#include "common/sim/world.hpp"

namespace mazechase::bot {

class Bot {
 public:
  Bot(Strength strength, std::uint64_t seed) : strength_(strength), dice_(seed), taste_(dice_.below(1 << 16)) {}

  // The key to press for the tick after this state, or none.
  sim::Direction press(const sim::State& state, const sim::Setup& setup, sim::Seat seat);

 private:
  sim::Direction run(const sim::WorldView& world, sim::Seat seat);
  sim::Direction haunt(const sim::WorldView& world, int ghost);

  Strength strength_;
  Dice dice_;
  Hunter hunter_;
  int taste_;                  // breaks ties between dots, so that no two bots take one route
  sim::Cell planned_{-1, -1};  // the cell for which a ghost's turn is already chosen
};

}  // namespace mazechase::bot
