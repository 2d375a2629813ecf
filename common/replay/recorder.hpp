#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/replay/recording.hpp"

namespace mazechase::replay {

// Turns what each tick applied into the bytes of a replay. It knows no files: the caller takes the bytes as they come.
class Recorder {
 public:
  // `packed_setup` is from wire::pack_setup.
  Recorder(std::string_view packed_setup, sim::SeatSet seats, std::string_view room, std::int64_t started);

  void name(Naming naming);

  // After each step, with what it was given and what it made.
  void record(const sim::Inputs& inputs, const sim::State& state);

  void finish(const sim::State& state, std::vector<Finisher> result = {});

  // Whole records, about once a second.
  [[nodiscard]] bool has_bytes() const { return !bytes_.empty(); }
  std::string take_bytes() { return std::exchange(bytes_, {}); }

 private:
  void add(sim::Tick tick, sim::Seat seat, Action action);
  void close_stretch(const sim::State& state, bool last);

  sim::Tick stretch_start_;
  sim::Tick last_event_;
  std::vector<std::uint32_t> events_;
  std::vector<Naming> names_;
  std::vector<Finisher> result_;
  std::string bytes_;
};

// Plays a recording into a whole replay file.
std::string to_replay_file(const Recording& recording);

}  // namespace mazechase::replay
