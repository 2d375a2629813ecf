// One moment of a match, ready to draw. Playing, watching and replaying all come to this.
#pragma once

#include "common/protocol/scene.hpp"

namespace mazechase::client {

struct Picture {
  std::shared_ptr<const sim::Setup> setup;
  wire::Scene confirmed;  // scores, lives and deaths are taken from here
  sim::State shown;       // the board: between two ticks, and perhaps predicted
  sim::Events events;     // the recent ones, up to the confirmed tick

  [[nodiscard]] const sim::Maze& maze() const { return *setup->maze_at(shown.level); }
};

// Whether the board was laid out anew between two states, so that nothing moved from one to the other.
bool was_reset(const sim::State& before, const sim::State& after);

// An actor part of the way to where it is next, unless it got there by a jump.
sim::Actor between(const sim::Maze& maze, const sim::Actor& before, const sim::Actor& after, double fraction);

// `before`, with every actor part of the way to its place in `after`.
sim::State between(const sim::Setup& setup, const sim::State& before, const sim::State& after, double fraction);

}  // namespace mazechase::client
