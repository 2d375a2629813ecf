// The few figures that say how a match stands, in words, for the HUD to lay out.
#pragma once

#include "client/match/board/board.hpp"
#include "common/maze/medals.hpp"

namespace mazechase::view {

struct Readout {
  std::string label;
  std::string value;
  Colour colour = kInk;
  std::string brief_label;  // if there is one, for where the label does not fit
  int figures = 0;          // runners to draw in place of the value, where there is room
};

struct MatchFacts {
  const sim::State& state;
  const sim::Setup& setup;
  const Cast& cast;
  const Palette& palette;
};

Readout clock_of(const MatchFacts& match);
// Where pellets are scarce.
void add_pellet_clock(std::vector<Readout>& readouts, const MatchFacts& match);

// How far a run is ahead of its shadow, or behind it.
Readout lead_over(const Shadow& shadow, const sim::State& state);

Colour colour_of(maze::Medal medal);
void draw_medal(Canvas& canvas, Vec centre, float size, maze::Medal medal, float opacity = 1);
// "Gold", and "Gold medal!"
std::string title_of(maze::Medal medal);
std::string cheer_for(maze::Medal medal);
// "12 s"
std::string seconds_in_words(int seconds);

}  // namespace mazechase::view
