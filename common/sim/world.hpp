#pragma once

#include "common/sim/events.hpp"
#include "common/sim/setup.hpp"
#include "common/sim/state.hpp"

namespace mazechase::sim {

// A state together with the maze and values of its level. Make a new one when the level changes.
template <class StateType>
struct BasicWorld {
  BasicWorld(StateType& state, const Setup& setup, Events* events = nullptr)
      : state(state),
        setup(setup),
        rules(setup.rules),
        level(setup.rules.level(state.level)),
        maze(*setup.maze_at(state.level)),
        events(events) {}

  void report(Event event) const {
    if (events == nullptr) return;
    event.tick = state.tick;
    events->push_back(event);
  }

  // A count from the rule tables, for this maze's amount of food.
  [[nodiscard]] int scaled(int dots) const { return (dots * maze.food().count() + kStandardDots - 1) / kStandardDots; }

  // A speed from the rule tables, as it is played.
  [[nodiscard]] int paced(int speed) const { return std::clamp(speed * rules.speed_percent / 100, 1, kMaxSpeed); }

  StateType& state;
  const Setup& setup;
  const Rules& rules;
  const Level& level;
  const Maze& maze;
  Events* events;  // null if nobody listens
};

using World = BasicWorld<State>;
using WorldView = BasicWorld<const State>;

}  // namespace mazechase::sim
