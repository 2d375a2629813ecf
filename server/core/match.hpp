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

// How far a seat's score is its own.
struct Merit {
  bool counts = false;  // for a table of best scores
  std::uint32_t stand_in_points = 0;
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

  [[nodiscard]] sim::PerSeat<Merit> merits(const Seating& seating) const;
  // True, once, after a score has stopped counting.
  bool take_news() { return std::exchange(has_news_, false); }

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
    bool is_stood_in = false;  // in the tick that is being played
    std::uint32_t last_score = 0;
    std::uint32_t stand_in_points = 0;
    std::optional<bot::Bot> pilot;  // made when first needed
  };

  void bring_in(sim::Seat seat, const Occupant& occupant, sim::Tick from);
  [[nodiscard]] bool counts(sim::Seat seat, const Occupant& occupant) const;
  void credit(sim::Seat seat, const Occupant& occupant, const sim::State& state);
  void credit_team(const sim::State& state);
  void pass_on_bytes();

  const sim::Setup& setup_;
  bool is_ranked_;
  bot::Strength house_bots_;
  sim::SeatSet playing_;
  sim::SeatSet leavers_;  // still in the state until the next tick
  sim::PerSeat<Player> players_;
  bool has_news_ = false;

  Archive& archive_;
  Archive::Ticket ticket_;
  replay::Recorder recorder_;
  std::optional<std::string> copy_ = std::string();
  std::vector<Score> scores_;
  std::vector<std::string> team_;  // those who began the match; nobody once a bot or a latecomer has played in it
};

}  // namespace mazechase::server
