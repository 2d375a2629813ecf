// Matches made to order.
#pragma once

#include "common/bot/dice.hpp"
#include "common/maze/built_in.hpp"
#include "common/replay/recording.hpp"

namespace mazechase::test {

// Each seat presses a random key about four times a second.
inline sim::Inputs busy_inputs(bot::Dice& dice, sim::SeatSet seats) {
  sim::Inputs inputs;
  for (const sim::Seat seat : seats) {
    if (dice.below(15) == 0) inputs.presses[seat] = dice.pick(sim::kDirections);
  }
  return inputs;
}

// Busy players in arcade versus, with as many rounds as it takes to last that long.
inline replay::Recording busy_recording(int players, int ticks, std::uint64_t seed = 1) {
  replay::Recording recording{maze::built_in_setup("arcade", "versus"), sim::SeatSet::first(players)};
  recording.setup.rules.versus.rounds = 100;
  recording.length = {static_cast<std::uint32_t>(ticks)};
  bot::Dice dice(seed);
  for (sim::Tick tick{1}; tick <= recording.length; ++tick) {
    const sim::Inputs inputs = busy_inputs(dice, recording.seats);
    for (const sim::Seat seat : recording.seats) {
      if (inputs.presses[seat] != sim::Direction::none)
        recording.events.push_back({tick, seat, static_cast<replay::Action>(inputs.presses[seat])});
    }
  }
  return recording;
}

}  // namespace mazechase::test
