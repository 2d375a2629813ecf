// A room's running match: who is in it, the bots that play in it, its replay, and the scores that count.
#pragma once

#include "common/bot/bot.hpp"
#include "common/protocol/absence.hpp"
#include "common/replay/recorder.hpp"
#include "server/core/seating.hpp"

namespace mazechase::server {

// A finished match's replay, kept for the room's clients to fetch.
struct SharedReplay {
  std::string name;
  std::string bytes;  // empty if it grew too long to keep in memory
};

class Match {
 public:
  // Everyone who has a seat plays from the start.
  Match(const MatchLabel& label, const PreparedSetup& setup, const Seating& seating, bot::Strength house_bots,
        Archive& archive);

  [[nodiscard]] const std::string& replay_name() const { return ticket_.name; }
  [[nodiscard]] sim::SeatSet playing() const { return playing_; }
  // Those who could have steered for ten seconds, and have not.
  [[nodiscard]] sim::SeatSet idle() const;

  // Adds to the clients' presses for the tick after `state`: who leaves, who joins, and what the bots press.
  void complete(sim::Inputs& inputs, const sim::State& state, const Seating& seating, Context& context);
  void record(const sim::Inputs& inputs, const sim::State& state);

  // Its occupant is about to give up the seat, and leaves the match with the next tick.
  void release(sim::Seat seat, const Occupant& occupant, const sim::State& state);

  SharedReplay finish(const sim::State& state, const Seating& seating);

 private:
  struct Player {
    int idle_ticks = 0;  // since the last press
    wire::StandInTime stood_in;
    std::optional<bot::Bot> pilot;  // made when first needed
  };

  void bring_in(sim::Seat seat, const Occupant& occupant, sim::Tick from);
  void credit(sim::Seat seat, const Occupant& occupant, const sim::State& state);
  void credit_team(const sim::State& state);
  void pass_on_bytes();

  const sim::Setup& setup_;
  bot::Strength house_bots_;
  sim::SeatSet playing_;
  sim::SeatSet leavers_;  // still in the state until the next tick
  sim::PerSeat<Player> players_;

  Archive& archive_;
  Archive::Ticket ticket_;
  replay::Recorder recorder_;
  std::optional<std::string> copy_ = std::string();
  std::vector<Score> scores_;
  std::vector<std::string> team_;  // those who began the match; nobody once a bot or a latecomer has played in it
};

}  // namespace mazechase::server
