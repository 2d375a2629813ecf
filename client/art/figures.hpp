// Runners, ghosts and fruit, put together from the art's shapes.
#pragma once

#include "client/art/palette.hpp"
#include "client/art/shapes.hpp"
#include "client/ui/drawing/canvas.hpp"
#include "common/sim/state.hpp"

namespace mazechase::view {

// The maze is drawn upright, so its directions are the screen's, and have the same numbers.
constexpr Way way_of(sim::Direction direction) { return static_cast<Way>(direction); }
constexpr sim::Direction direction_of(Way way) { return static_cast<sim::Direction>(way); }
inline Vec vec_of(sim::Direction direction) { return vec_of(way_of(direction)); }

struct Placing {
  Vec centre;
  float size = 0;
  sim::Direction heading = sim::Direction::none;
  double stride = 0;  // each whole number is one cycle of the animation
};

void draw_runner(Canvas& canvas, const Placing& placing, sim::Seat seat, Colour colour);

// A pellet's holder: larger, and ablaze. `left` is the share of its time, which the blaze shrinks with.
void draw_holder(Canvas& canvas, Placing placing, sim::Seat seat, Colour colour, float left);
// On the head of a figure that is placed there.
void draw_crown(Canvas& canvas, const Placing& placing);

struct GhostLook {
  sim::GhostMode mode = sim::GhostMode::chase;
  float fright_left = 1;  // as a share
  bool blinks = false;
  bool is_harmless = false;  // though not to be eaten
};

void draw_ghost(Canvas& canvas, const Placing& placing, sim::GhostKind kind, Colour colour, const GhostLook& look = {});
void draw_fruit(Canvas& canvas, Vec centre, float size, int level);
void draw_pellet(Canvas& canvas, Vec centre, float size);
void draw_prize(Canvas& canvas, Vec centre, float size);
// A seat's symbol, for what would otherwise have only its colour.
void draw_owner(Canvas& canvas, Vec centre, float size, sim::Seat seat, Colour colour);
// With its place, 1 for gold, so that the metals need not be told apart. With none it has a crown.
void draw_medal(Canvas& canvas, Vec centre, float size, Colour metal, std::optional<int> place = {});
// A disc for each round won, and a ring for each that is still needed, ending at the right of `row` and cut from it.
void draw_wins(Canvas& canvas, Box& row, float size, int wins, int needed);
float width_of_wins(float size, int needed);
// A ring that is `share` of the way round.
void draw_dial(Canvas& canvas, Vec centre, float size, float share, Colour colour);

}  // namespace mazechase::view
