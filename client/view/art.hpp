// The game's art. Every shape is a distance function, so it is drawn sharp at whatever size it is needed.
#pragma once

#include <vector>

#include "client/view/geometry.hpp"
#include "common/sim/maze.hpp"

namespace mazechase::view {

enum class Shape : std::uint8_t {
  disc,
  arc,    // pose: how many kArcSteps of the circle
  arrow,  // pose: a sim::Direction
  chevron,
  runner,
  ghost,   // pose: kind * kGhostPoses + step
  symbol,  // pose: the seat
  fruit,   // pose: which
  leaf,
  frown,
  tick,
  cross,
  lock,
  crown,
  pause,
};

inline constexpr int kArcSteps = 48;
inline constexpr int kGhostPoses = 8;
inline constexpr int kFruits = 3;

enum class Finish : std::uint8_t { solid, outline, glow };

struct Figure {
  Shape shape = Shape::disc;
  int pose = 0;
  Finish finish = Finish::solid;

  auto operator<=>(const Figure&) const = default;
};

struct Image {
  int width = 0;
  int height = 0;
  std::vector<Colour> pixels;
};

// An image is this many times a figure's diameter, to leave room for ears and for a glow.
inline constexpr float kFigureMargin = 1.6F;

// These two are white, to be tinted.
Image paint_figure(Figure figure, int side);
// A disc, solid or only its edge, whose quarters are the corners of a panel.
Image paint_corners(int radius, int stroke);

// From one cell outside the first cell's centre to one cell outside the last one's.
Image paint_walls(const sim::Maze& maze, int cell_pixels, Colour colour);

}  // namespace mazechase::view
