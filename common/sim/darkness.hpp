// The dark hunt: what the hunters see, what they remember, and the state as they may know it.
#pragma once

#include "common/sim/mode.hpp"

namespace mazechase::sim {

// A patch of light, which passes through walls.
struct Light {
  Cell centre;
  int cells = 0;
  // It goes round a seam only if there is a tunnel in its row, or its column.
  bool wraps_across = false;
  bool wraps_down = false;

  [[nodiscard]] bool reaches(Cell cell, const Maze& maze) const;
};

// Around each ghost, the fruit, and each item.
struct Lights {
  std::array<Light, kMaxGhosts + 1 + kMaxThings> patches{};
  int count = 0;

  [[nodiscard]] const Light* begin() const { return patches.data(); }
  [[nodiscard]] const Light* end() const { return patches.data() + count; }
  [[nodiscard]] bool reach(Cell cell, const Maze& maze) const;
};

Lights lights_of(const State& state, const Setup& setup);

// Settles who is out of sight, after the runners have moved.
void hide_runners(const World& world);

// At the end of a tick: lamps, footprints, and what the hunters now know. In their own view both do nothing.
void look_around(const World& world);

// The state as hunters and spectators may know it. It can be stepped, and a view of a view is that view. Without
// darkness, and once the match is over, it hides nothing.
State hunters_view(const State& state, const Setup& setup);

// Of an event of the tick that led to this state. They learn nothing of a runner whom their view hides.
bool hunters_may_know(const Event& event, const State& state);

// All that a snapshot carries of a state: it leaves out only the hunters' memory of the food.
State runners_view(State state);

}  // namespace mazechase::sim
