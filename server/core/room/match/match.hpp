// A room's running match: who is in it, the bots that play in it, and its replay.
#pragma once

#include "common/bot/bot.hpp"
#include "common/replay/recorder.hpp"
#include "server/core/mazes/setup_shelf.hpp"
#include "server/core/room/match/best_scores.hpp"
#include "server/core/room/match/scorecard.hpp"
#include "server/core/room/seats/seating.hpp"

namespace mazechase::server {

// A finished match, kept for the room's clients.
struct FinishedMatch {
  wire::Result result;
  wire::Company company;
  sim::SeatSet counting;  // as in BestScores
  std::string replay;     // empty if it grew too long to keep in memory
  std::vector<wire::PlayerId> winners;
  std::set<wire::PlayerId> mostly_away;
  Archive::Ticket ticket;
  MatchOutcome outcome;  // for the archive
};

class Match {
 public:
  // Everyone who has a seat plays from the start.
  Match(const MatchLabel& label, const PreparedSetup& setup, const Seating& seating, bot::Strength house_bots,
        Archive& archive, RosterVersion& roster_version);

  [[nodiscard]] const std::string& replay_name() const { return ticket_.name; }
  [[nodiscard]] sim::SeatSet playing() const { return playing_; }
  // Those who could have steered for ten seconds, and have not.
  [[nodiscard]] sim::SeatSet idle() const;
  [[nodiscard]] const BestScores& best_scores() const { return best_scores_; }
  // Whether a newcomer would wait for the next match, or move a lone player's score to another table.
  [[nodiscard]] bool is_a_record_run() const;
  // It needs rivals, and only one side is left.
  [[nodiscard]] bool is_a_walkover(const sim::State& state) const;

  // Adds to the clients' presses for the tick after `state`: who leaves, who joins, and what the bots press.
  void complete(sim::Inputs& inputs, const sim::State& state, const Seating& seating, SessionIo& io);
  void record(const sim::Inputs& inputs, const sim::State& state, const sim::Events& events);
  // Its occupant is about to give up the seat, and leaves the match with the next tick.
  void release(sim::Seat seat, const sim::State& state);
  FinishedMatch finish(const sim::State& state);

 private:
  struct Player {
    int idle_ticks = 0;             // since the last press
    int waited_ticks = 0;           // for a place in the match
    std::optional<bot::Bot> pilot;  // made when first needed
  };

  void bring_in(sim::Seat seat, const Occupant& occupant, const sim::State& state, sim::Tick from);
  [[nodiscard]] bool admits(sim::Seat latecomer, const sim::State& state, const Seating& seating) const;
  void pass_on_bytes();

  const sim::Setup& setup_;
  bool is_ranked_;
  bot::Strength house_bots_;
  sim::SeatSet playing_;
  sim::SeatSet leavers_;   // still in the state until the next tick
  sim::SeatSet stood_in_;  // in the tick that is being played
  sim::PerSeat<Player> players_;
  Scorecard scorecard_;

  Archive& archive_;
  Archive::Ticket ticket_;
  replay::Recorder recorder_;
  std::optional<std::string> copy_ = std::string();
  BestScores best_scores_;
  RosterVersion& roster_version_;
};

}  // namespace mazechase::server
