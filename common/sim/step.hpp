// The engine's entrance.
#pragma once

#include "common/sim/events.hpp"
#include "common/sim/setup.hpp"
#include "common/sim/state.hpp"

namespace mazechase::sim {

// Tick 0.
State opening(const Setup& setup, SeatSet seats);

// Plays one tick. A match that is over stays as it is. What happens is added to `events`.
void step(State& state, const Setup& setup, const Inputs& inputs, Events* events = nullptr);

// Whether a state from outside can be stepped and drawn with this setup: every index in range, nobody in a wall.
bool is_sound(const State& state, const Setup& setup);

}  // namespace mazechase::sim
