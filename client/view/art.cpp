#include "client/view/art.hpp"

#include "client/view/distances.hpp"
#include "client/view/ghost_art.hpp"

namespace mazechase::view {
namespace {

// Each shape about fills the circle of radius 1.

// So that a shape drawn pointing up points that way.
Vec turned(Vec p, int direction) {
  const sim::Cell way = sim::offset(static_cast<sim::Direction>(direction));
  const Vec ahead{static_cast<float>(way.x), static_cast<float>(way.y)};
  return {p.dot({-ahead.y, ahead.x}), -p.dot(ahead)};
}

float star(Vec p) {
  std::array<Vec, 10> corners;
  for (std::size_t i = 0; i < corners.size(); ++i)
    corners[i] = towards(static_cast<float>(i) / 10) * (i % 2 == 0 ? 1.F : 0.45F) + Vec{0, 0.08F};
  return polygon(p, corners, 0.08F);
}

float ghost(Vec p, int pose) {
  return art_of(static_cast<sim::GhostKind>(pose / kGhostPoses))
      .shape(p, static_cast<float>(pose % kGhostPoses) / kGhostPoses);
}

float symbol(Vec p, int seat) {
  switch (seat) {
    case 0: return star(p);
    case 1: return polygon(p, {{0, -0.82F}, {0.86F, 0.68F}, {-0.86F, 0.68F}}, 0.1F);
    case 2: return slab(p, {}, {0.78F, 0.78F}, 0.15F);
    case 3:
      return blend(disc(mirrored(p), {0.45F, -0.35F}, 0.5F), polygon(p, {{-0.75F, 0}, {0.75F, 0}, {0, 0.85F}}, 0.05F),
                   0.1F);
    case 4: return polygon(p, {{0, -0.98F}, {0.78F, 0}, {0, 0.98F}, {-0.78F, 0}}, 0.06F);
    case 5: return std::max(disc(p, {}, 0.92F), -disc(p, {0.5F, -0.3F}, 0.72F));
    case 6: return std::min(slab(p, {}, {0.95F, 0.3F}, 0.1F), slab(p, {}, {0.3F, 0.95F}, 0.1F));
    default: return std::abs(disc(p, {}, 0.68F)) - 0.24F;
  }
}

float fruit(Vec p, int which) {
  if (which == 0) return blend(disc(mirrored(p), {0.22F, 0.15F}, 0.68F), disc(p, {0, 0.3F}, 0.62F), 0.1F);
  if (which == 1) return blend(disc(p, {0, 0.35F}, 0.62F), disc(p, {0, -0.3F}, 0.34F), 0.4F);
  return std::min({disc(mirrored(p), {0.52F, -0.2F}, 0.3F), disc(p, {0, -0.25F}, 0.3F),
                   disc(mirrored(p), {0.28F, 0.25F}, 0.3F), disc(p, {0, 0.68F}, 0.3F)});
}

float arc(Vec p, int steps) {
  constexpr float kWidth = 0.06F;
  const float turns = static_cast<float>(steps) / kArcSteps;
  if (std::atan2(-p.x, p.y) / kFullTurn + 0.5F <= turns) return std::abs(p.length() - 1) - kWidth;
  return std::min(disc(p, towards(0), kWidth), disc(p, towards(turns), kWidth));
}

float distance(Figure figure, Vec p) {
  switch (figure.shape) {
    case Shape::disc: break;
    case Shape::arc: return arc(p, figure.pose);
    case Shape::arrow: return polygon(turned(p, figure.pose), {{0, -0.7F}, {0.75F, 0.5F}, {-0.75F, 0.5F}}, 0.15F);
    case Shape::chevron: return stroke(mirrored(turned(p, figure.pose)), {0, -0.4F}, {0.75F, 0.4F}, 0.2F);
    case Shape::runner: return blend(disc(p, {0, 0.04F}, 0.86F), disc(mirrored(p), {0.6F, -0.72F}, 0.29F), 0.14F);
    case Shape::ghost: return ghost(p, figure.pose);
    case Shape::symbol: return symbol(p, figure.pose);
    case Shape::fruit: return fruit(p, figure.pose);
    case Shape::leaf: return std::max(disc(p, {0.1F, -1.05F}, 0.55F), disc(p, {0.5F, -0.5F}, 0.55F));
    case Shape::frown: return stroke({p.x, p.y + 0.16F * wave(p.x * 1.1F + 0.25F)}, {-0.9F, 0}, {0.9F, 0}, 0.15F);
    case Shape::tick:
      return std::min(stroke(p, {-0.75F, 0.05F}, {-0.25F, 0.6F}, 0.2F), stroke(p, {-0.25F, 0.6F}, {0.8F, -0.6F}, 0.2F));
    case Shape::cross: return stroke({std::abs(p.x), std::abs(p.y)}, {}, {0.65F, 0.65F}, 0.2F);
    case Shape::lock:
      return std::min(slab(p, {0, 0.35F}, {0.75F, 0.55F}, 0.18F),
                      std::abs(slab(p, {0, -0.15F}, {0.42F, 0.65F}, 0.42F)) - 0.12F);
    case Shape::crown:
      return polygon(
          p, {{-0.72F, 0.6F}, {-0.9F, -0.5F}, {-0.4F, 0}, {0, -0.7F}, {0.4F, 0}, {0.9F, -0.5F}, {0.72F, 0.6F}}, 0.07F);
    case Shape::pause: return slab(mirrored(p), {0.42F, 0}, {0.24F, 0.75F}, 0.12F);
  }
  return disc(p, {}, 1);
}

float coverage(float pixels_outside) { return std::clamp(0.5F - pixels_outside, 0.F, 1.F); }

float falloff(float share_of_reach) {
  const float left = std::clamp(1 - share_of_reach, 0.F, 1.F);
  return left * left * left;
}

// `shade` takes a pixel's centre.
template <class Shade>
Image square_image(int side, Shade shade) {
  Image image{side, side, {}};
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x)
      image.pixels.push_back(shade(Vec{static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F}));
  }
  return image;
}

constexpr Colour kWhite{255, 255, 255};
constexpr float kWallHalfWidth = 0.26F;

// Within the square between four cells' centres. Bit n of `walls`: the cell at (n % 2, n / 2) is a wall.
float wall_distance(Vec p, unsigned walls) {
  const auto corner = [](int n) { return Vec{n % 2 == 0 ? 0.F : 1.F, n < 2 ? 0.F : 1.F}; };
  if (walls == 15) return -kWallHalfWidth;
  if (std::popcount(walls) == 3) {
    const float bend = slab(p, corner(std::countr_one(walls)), {1 - kWallHalfWidth, 1 - kWallHalfWidth}, 0.45F);
    return std::max(-bend, -kWallHalfWidth);
  }
  float nearest = 1;
  for (int a = 0; a < 4; ++a) {
    if ((walls >> a & 1) == 0) continue;
    nearest = std::min(nearest, disc(p, corner(a), kWallHalfWidth));
    for (const int b : {a ^ 1, a ^ 2}) {
      if ((walls >> b & 1) != 0) nearest = std::min(nearest, stroke(p, corner(a), corner(b), kWallHalfWidth));
    }
  }
  return nearest;
}

Image wall_tile(unsigned walls, int side, Colour colour) {
  const auto pixels = static_cast<float>(side);
  const float half_line = std::max(0.55F, 0.045F * pixels);
  return square_image(side, [&](Vec at) {
    const float outside = wall_distance(at * (1 / pixels), walls);
    const float line = coverage(std::abs(outside) * pixels - half_line);
    const float glow =
        outside > 0 ? 0.42F * falloff(outside / 0.6F) : 0.13F + 0.33F * falloff(-outside / kWallHalfWidth);
    return colour.mixed(kWhite, 0.3F * line).faded(glow + (1 - glow) * line);
  });
}

}  // namespace

Image paint_figure(Figure figure, int side) {
  const float middle = static_cast<float>(side) / 2;
  const float radius = middle / kFigureMargin;
  const float half_line = std::max(0.65F, 0.075F * radius);
  return square_image(side, [&](Vec at) {
    const float outside = distance(figure, (at - Vec{middle, middle}) * (1 / radius));
    if (figure.finish == Finish::glow) return kWhite.faded(falloff((outside + 0.3F) / 0.85F));
    return kWhite.faded(coverage(figure.finish == Finish::solid ? outside * radius
                                                                : std::abs(outside * radius + half_line) - half_line));
  });
}

Image paint_corners(int radius, int stroke) {
  const auto middle = static_cast<float>(radius);
  return square_image(2 * radius, [&](Vec at) {
    const float outside = disc(at, {middle, middle}, middle);
    return kWhite.faded(coverage(outside) - (stroke > 0 ? coverage(outside + static_cast<float>(stroke)) : 0));
  });
}

Image paint_walls(const sim::Maze& maze, int cell_pixels, Colour colour) {
  std::array<Image, 16> tiles;
  for (unsigned walls = 0; walls < tiles.size(); ++walls) tiles[walls] = wall_tile(walls, cell_pixels, colour);
  const auto wall = [&](sim::Cell cell) { return maze.contains(cell) && maze.mark(cell) == '#' ? 1U : 0U; };
  Image image{(maze.width() + 1) * cell_pixels, (maze.height() + 1) * cell_pixels, {}};
  image.pixels.reserve(static_cast<std::size_t>(image.width) * image.height);
  for (int row = 0; row < image.height; ++row) {
    const int y = row / cell_pixels;
    for (int x = 0; x <= maze.width(); ++x) {
      const Image& tile =
          tiles[wall({x - 1, y - 1}) | wall({x, y - 1}) << 1 | wall({x - 1, y}) << 2 | wall({x, y}) << 3];
      const auto first = tile.pixels.begin() + row % cell_pixels * cell_pixels;
      image.pixels.insert(image.pixels.end(), first, first + cell_pixels);
    }
  }
  return image;
}

}  // namespace mazechase::view
