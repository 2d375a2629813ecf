// A room's matches, one after the other: the one that is running, and what is left of the last.
#pragma once

#include <memory>

#include "common/protocol/scene.hpp"
#include "server/core/room/match/match.hpp"
#include "server/core/session/recent_events.hpp"

namespace mazechase::server {

class Series {
 public:
  Series(Archive& archive, Journal& journal, RosterVersion& roster_version)
      : archive_(archive), journal_(journal), roster_version_(roster_version) {}

  void begin(const MatchLabel& label, const PreparedSetup& setup, const Seating& seating, bot::Strength house_bots);
  // One frame of a scene that is playing. It may bring the scene to its results.
  void play(wire::Scene& scene, const sim::Setup& setup, sim::Inputs inputs, const Seating& seating, SessionIo& io);
  // Returns those who have earned a win.
  std::vector<wire::PlayerId> end(const sim::State& state);
  // After each end(), with what only the room knows: the cup that it was part of, or whose daily run it was.
  void file(std::optional<CupOutcome> cup, const std::string& daily_player);
  // Its occupant is about to give it up.
  void release(sim::Seat seat, const sim::State& state);
  // The board shows the opening of the next match.
  void clear_board();

  // Null between matches.
  [[nodiscard]] const Match* match() const { return match_.get(); }
  [[nodiscard]] const std::optional<FinishedMatch>& last() const { return last_; }
  [[nodiscard]] const RecentEvents& events() const { return events_; }
  // Adds what a roster tells of the running match, or else of the last.
  void describe(wire::Roster& roster) const;

 private:
  std::unique_ptr<Match> match_;
  RecentEvents events_;
  Archive& archive_;
  Journal& journal_;
  RosterVersion& roster_version_;
  std::string room_;
  std::optional<FinishedMatch> last_;
  bool shows_result_ = false;
};

}  // namespace mazechase::server
