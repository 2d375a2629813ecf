// From shapes to pixels. Every shape is a distance function, so it is drawn sharp at whatever size it is needed.
#pragma once

#include <tuple>
#include <vector>

#include "client/ui/drawing/icons.hpp"

namespace mazechase::view {

// How far `p` lies outside a shape that about fills the circle of radius 1. What a pose means is up to the shape.
using Shape = float (*)(Vec p, int pose);

enum class Finish : std::uint8_t { solid, outline, glow };

struct Figure {
  Shape shape = shapes::dot;
  int pose = 0;
  Finish finish = Finish::solid;

  bool operator==(const Figure&) const = default;
  bool operator<(const Figure& other) const {
    if (shape != other.shape) return std::less<>()(shape, other.shape);
    return std::tie(pose, finish) < std::tie(other.pose, other.finish);
  }
};

inline Figure pointing(Shape shape, Way way) { return {shape, static_cast<int>(way)}; }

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

// How much of a pixel a shape covers.
inline float coverage(float pixels_outside) { return std::clamp(0.5F - pixels_outside, 0.F, 1.F); }

// How much is left of a glow.
inline float falloff(float share_of_reach) {
  const float left = std::clamp(1 - share_of_reach, 0.F, 1.F);
  return left * left * left;
}

// `shade` takes a pixel's centre.
template <class Shade>
Image square_image(int side, Shade shade) {
  Image image{side, side, {}};
  image.pixels.reserve(static_cast<std::size_t>(side) * side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x)
      image.pixels.push_back(shade(Vec{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F}));
  }
  return image;
}

}  // namespace mazechase::view
