// Counts what happens in matches, tick by tick, for the figures that say whether a game is well paced.
#pragma once

#include "common/sim/events.hpp"
#include "common/sim/setup.hpp"
#include "common/sim/state.hpp"

namespace mazechase::tools {

struct Tally {
  // With the states on both sides of each tick, and its events.
  void count(const sim::Setup& setup, const sim::State& before, const sim::State& after, const sim::Events& events);

  // Ticks of play, and those of them in which...
  double ticks = 0;
  double overlapping = 0;  // two runners touch, or two steered ghosts do
  double pellet_held = 0;
  double runner_seen = 0;  // by the hunters

  // Summed over the seats.
  double running_ticks = 0;
  double hunting_ticks = 0;
  double harmless_ticks = 0;  // a hunter's ghost is frightened or eaten
  int runs = 0;

  int falls = 0;
  int falls_to_rivals = 0;

  int rounds = 0;
  int drawn_rounds = 0;
  int longest_round = 0;     // in ticks
  int led_near_the_end = 0;  // rounds that had a leader with 10 s left
  int won_from_that_lead = 0;

  // Each clash counts for both who are in it.
  int clashes = 0;
  double seat_ticks = 0;
  int seat_rounds = 0;
  int seat_rounds_without_a_clash = 0;
  int items = 0;

 private:
  void count_clashes(const sim::Events& events);
  void end_round(const sim::State& after);

  int round_ticks_ = 0;
  sim::SeatSet clashed_;
  sim::SeatSet late_leaders_;
};

}  // namespace mazechase::tools
