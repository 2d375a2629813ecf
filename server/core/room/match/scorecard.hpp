// What each player of a match has earned for themselves, which in the end is its Result.
#pragma once

#include <set>
#include "common/protocol/result.hpp"
#include "common/sim/setup.hpp"
#include "server/core/room/match/story.hpp"
#include "server/core/room/seats/occupant.hpp"

namespace mazechase::server {

class Scorecard {
 public:
  void enter(sim::Seat seat, const Occupant& occupant);
  // After each tick, with the seats that a stand-in played in it.
  void follow(const sim::State& state, const sim::Events& events, sim::SeatSet stood_in);
  void leave(sim::Seat seat, const sim::State& state);

  // Those for whom a stand-in has played for more than a moment.
  [[nodiscard]] sim::SeatSet carried() const { return carried_; }
  [[nodiscard]] sim::SeatSet mostly_away() const;
  [[nodiscard]] std::set<wire::PlayerId> ids_of(sim::SeatSet seats) const;

  // `head_count` is how many seats were used. A match that is not over was cut short.
  [[nodiscard]] wire::Result result(const sim::Setup& setup, const sim::State& state, int head_count) const;
  // The winner, and those of its team who played their part.
  [[nodiscard]] std::vector<wire::PlayerId> winners_of(const wire::Result& result) const;

 private:
  // What a stand-in has done in one seat.
  struct StandIn {
    int ticks = 0;
    int ticks_of_round = 0;
    int rounds = 0;
    std::int64_t points = 0;  // it may have spilled more than it earned
  };

  [[nodiscard]] wire::Result::Player line_of(sim::Seat seat, const sim::State& state) const;
  void end_round(sim::SeatSet winners);

  sim::SeatSet playing_;
  sim::SeatSet carried_;
  int round_ticks_ = 0;
  sim::PerSeat<std::uint32_t> last_scores_{};
  sim::PerSeat<int> ticks_seated_{};
  Story story_;
  sim::PerSeat<StandIn> stand_ins_{};
  sim::PerSeat<wire::Result::Player> players_{};
  std::vector<wire::Result::Player> leavers_;  // the best of them
};

}  // namespace mazechase::server
