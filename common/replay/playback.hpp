#pragma once

#include <optional>

#include "common/replay/recording.hpp"

namespace mazechase::replay {

// Re-simulates a recording, which must outlive it. A copy is a bookmark.
class Playback {
 public:
  explicit Playback(const Recording& recording);

  [[nodiscard]] const sim::State& state() const { return state_; }
  [[nodiscard]] bool at_end() const { return state_.tick >= recording_->length || sim::is_over(state_); }

  // Plays one tick, and returns what it applied.
  sim::Inputs step();

  // Forward only. It stops at the end.
  void play_to(sim::Tick tick);

 private:
  const Recording* recording_;
  std::size_t next_event_ = 0;
  sim::State state_;
};

struct Verdict {
  std::optional<sim::Tick> diverges_at;  // the first recorded hash that the engine does not arrive at
  sim::State end;
};

Verdict verify(const Recording& recording);

}  // namespace mazechase::replay
