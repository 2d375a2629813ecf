#pragma once

#include <optional>

#include "common/replay/recording.hpp"
#include "common/sim/events.hpp"

namespace mazechase::replay {

// Re-simulates a recording, which must outlive it. A copy is a bookmark.
class Playback {
 public:
  explicit Playback(const Recording& recording);

  [[nodiscard]] const sim::State& state() const { return state_; }
  // How many seats have been used so far.
  [[nodiscard]] int head_count() const { return used_.size(); }
  [[nodiscard]] bool at_end() const { return state_.tick >= recording_->length || sim::is_over(state_); }

  // Plays one tick, and returns what it applied.
  sim::Inputs step(sim::Events* events = nullptr);

  // Forward only. It stops at the end.
  void play_to(sim::Tick tick, sim::Events* events = nullptr);

 private:
  const Recording* recording_;
  std::size_t next_event_ = 0;
  sim::State state_;
  sim::SeatSet used_ = state_.seated;
};

struct Verdict {
  std::optional<sim::Tick> diverges_at;  // the first recorded hash that the engine does not arrive at
  sim::State end;
};

Verdict verify(const Recording& recording);

}  // namespace mazechase::replay
