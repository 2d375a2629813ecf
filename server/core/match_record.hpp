#pragma once

#include "common/replay/recorder.hpp"
#include "server/core/seating.hpp"

namespace mazechase::server {

// A finished match's replay, kept for the room's clients to fetch.
struct SharedReplay {
  std::string name;
  std::string bytes;  // empty if it grew too long to keep in memory
};

// What is kept of a running match: its replay, and the scores that count.
class MatchRecord {
 public:
  MatchRecord(const MatchLabel& label, const PreparedSetup& setup, sim::SeatSet seats, Archive& archive);

  [[nodiscard]] const std::string& name() const { return ticket_.name; }

  void introduce(sim::Tick tick, sim::Seat seat, const Occupant& occupant);
  void record(const sim::Inputs& inputs, const sim::State& state);

  // Notes the score of someone who is leaving, or who played to the end.
  void credit(const Occupant& occupant, std::uint32_t points);

  SharedReplay finish(const sim::State& state);

 private:
  void pass_on();

  Archive& archive_;
  Archive::Ticket ticket_;
  replay::Recorder recorder_;
  std::optional<std::string> copy_ = std::string();
  std::vector<Score> scores_;
};

}  // namespace mazechase::server
