// Which scores of a match go into which table of best scores.
#pragma once

#include <vector>

#include "common/protocol/score_tables.hpp"
#include "common/sim/mode.hpp"
#include "server/core/ports.hpp"
#include "server/core/room/seats/occupant.hpp"

namespace mazechase::server {

// A table compares like with like, so it depends on the company. When that grows, each score so far is entered in the
// table that it was made for, and goes on in another.
class BestScores {
 public:
  BestScores(const sim::Setup& setup, bool is_standard, bot::Strength house_bots)
      : setup_(setup),
        kind_(is_standard ? setup.mode->best_scores(setup.rules) : sim::BestScores::none),
        house_bots_(house_bots) {}

  // Each takes the state from before the change.
  void enter(sim::Seat seat, const Occupant& occupant, const sim::State& state);
  void hand_to_a_stand_in(sim::Seat seat, const sim::State& state);
  void leave(sim::Seat seat, const sim::State& state);

  [[nodiscard]] const wire::Company& company() const { return company_; }
  // The seats whose score, or whose team's, may still go into a table.
  [[nodiscard]] sim::SeatSet counting() const;
  [[nodiscard]] bool is_for_a_team() const { return kind_ == sim::BestScores::team; }

  std::vector<Score> finish(const sim::State& state);

 private:
  void update_company(const sim::State& state);
  void credit(sim::SeatSet seats, const sim::State& state);

  const sim::Setup& setup_;
  sim::BestScores kind_;
  bot::Strength house_bots_;
  sim::SeatSet people_;  // who are in the match, and have played for themselves
  sim::SeatSet used_;
  sim::SeatSet used_by_bots_;
  bool has_other_bots_ = false;  // than the server's own, at the strength that the owner chose
  wire::Company company_;
  sim::PerSeat<std::string> names_;
  std::vector<Score> scores_;
};

}  // namespace mazechase::server
