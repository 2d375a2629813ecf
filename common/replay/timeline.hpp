#pragma once

#include "common/replay/playback.hpp"

namespace mazechase::replay {

// A recording played through once, so that any tick is a short way from a bookmark.
class Timeline {
 public:
  struct Mark {
    enum class Kind : std::uint8_t { death, level, feast };  // a new round counts as a level

    sim::Tick tick;
    Kind kind = Kind::death;
    sim::Seat seat{};  // who died, or ate a third ghost in a row
  };

  explicit Timeline(Recording recording);
  Timeline(const Timeline&) = delete;
  Timeline& operator=(const Timeline&) = delete;

  [[nodiscard]] const Recording& recording() const { return recording_; }
  [[nodiscard]] sim::Tick length() const { return length_; }
  [[nodiscard]] const std::vector<Mark>& marks() const { return marks_; }

  // Where to start watching for each thing worth seeing, in order. Those that follow closely count as one.
  [[nodiscard]] std::vector<sim::Tick> highlights() const;

  // The state after that tick, or the last one. It is valid until the next call.
  const sim::State& at(sim::Tick tick);
  // These two are of that same tick.
  [[nodiscard]] const sim::Events& recent_events() const { return recent_; }
  [[nodiscard]] int head_count() const { return cursor_.head_count(); }
  // The state one tick later. Unlike at(tick + 1), it leaves at(tick) as cheap as it was.
  sim::State after(sim::Tick tick);

 private:
  Recording recording_;
  Playback cursor_;
  sim::Events recent_;
  std::vector<Playback> bookmarks_;
  std::vector<Mark> marks_;
  sim::Tick length_;
};

}  // namespace mazechase::replay
