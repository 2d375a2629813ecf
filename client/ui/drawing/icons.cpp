#include "client/ui/drawing/icons.hpp"

#include "client/ui/drawing/distances.hpp"

namespace mazechase::view::shapes {
namespace {

// So that a shape drawn pointing up points that way.
Vec turned(Vec p, int way) {
  const Vec ahead = vec_of(static_cast<Way>(way));
  return {p.dot({-ahead.y, ahead.x}), -p.dot(ahead)};
}

}  // namespace

float dot(Vec p, int /*pose*/) { return disc(p, {}, 1); }

float arc(Vec p, int steps) {
  constexpr float kWidth = 0.06F;
  const float turns = static_cast<float>(steps) / kArcSteps;
  if (std::atan2(-p.x, p.y) / kFullTurn + 0.5F <= turns) return std::abs(p.length() - 1) - kWidth;
  return std::min(disc(p, towards(0), kWidth), disc(p, towards(turns), kWidth));
}

float arrow(Vec p, int way) { return polygon(turned(p, way), {{0, -0.7F}, {0.75F, 0.5F}, {-0.75F, 0.5F}}, 0.15F); }

float chevron(Vec p, int way) { return stroke(mirrored(turned(p, way)), {0, -0.4F}, {0.75F, 0.4F}, 0.2F); }

float tick(Vec p, int /*pose*/) {
  return std::min(stroke(p, {-0.75F, 0.05F}, {-0.25F, 0.6F}, 0.2F), stroke(p, {-0.25F, 0.6F}, {0.8F, -0.6F}, 0.2F));
}

float cross(Vec p, int /*pose*/) { return stroke({std::abs(p.x), std::abs(p.y)}, {}, {0.65F, 0.65F}, 0.2F); }

float lock(Vec p, int /*pose*/) {
  return std::min(slab(p, {0, 0.35F}, {0.75F, 0.55F}, 0.18F),
                  std::abs(slab(p, {0, -0.15F}, {0.42F, 0.65F}, 0.42F)) - 0.12F);
}

float pause(Vec p, int /*pose*/) { return slab(mirrored(p), {0.42F, 0}, {0.24F, 0.75F}, 0.12F); }

float speech(Vec p, int /*pose*/) {
  const float bubble = std::min(slab(p, {0, -0.2F}, {1, 0.68F}, 0.4F),
                                polygon(p, {{-0.55F, 0.3F}, {0.1F, 0.3F}, {-0.6F, 0.95F}}, 0.04F));
  return std::max(bubble, -std::min(disc(mirrored(p), {0.48F, -0.2F}, 0.15F), disc(p, {0, -0.2F}, 0.15F)));
}

float menu(Vec p, int /*pose*/) {
  const auto bar = [&](float y) { return stroke(p, {-0.8F, y}, {0.8F, y}, 0.14F); };
  return std::min({bar(-0.62F), bar(0), bar(0.62F)});
}

float star(Vec p, int /*pose*/) {
  std::array<Vec, 10> corners;
  for (std::size_t corner = 0; corner < corners.size(); ++corner)
    corners[corner] = towards(static_cast<float>(corner) / corners.size()) * (corner % 2 == 0 ? 1 : 0.45F);
  return polygon(p, corners, 0.06F);
}

float skip(Vec p, int way) {
  const Vec up = turned(p, way);
  return std::min(polygon(up, {{0, -0.3F}, {0.65F, 0.7F}, {-0.65F, 0.7F}}, 0.1F),
                  stroke(up, {-0.65F, -0.7F}, {0.65F, -0.7F}, 0.16F));
}

float undo(Vec p, int way) {
  if (static_cast<Way>(way) == Way::right) p.x = -p.x;
  const float bend = p.x > 0.3F ? std::abs(disc(p, {0.3F, 0.2F}, 0.55F)) - 0.14F : 1;
  return std::min({bend, stroke(p, {-0.5F, -0.35F}, {0.3F, -0.35F}, 0.14F),
                   stroke(p, {-0.2F, 0.75F}, {0.3F, 0.75F}, 0.14F),
                   polygon(p, {{-0.95F, -0.35F}, {-0.35F, -0.85F}, {-0.35F, 0.15F}}, 0.04F)});
}

float plus(Vec p, int /*pose*/) {
  return std::min(stroke(p, {-0.75F, 0}, {0.75F, 0}, 0.13F), stroke(p, {0, -0.75F}, {0, 0.75F}, 0.13F));
}

float pan(Vec p, int pose) {
  const Vec folded{std::max(std::abs(p.x), std::abs(p.y)), std::min(std::abs(p.x), std::abs(p.y))};
  return std::min(plus(p, pose), polygon(folded, {{1.1F, 0}, {0.65F, 0.36F}, {0.65F, -0.36F}}, 0.02F));
}

float lens(Vec p, int /*pose*/) {
  return std::min(std::abs(disc(p, {-0.2F, -0.2F}, 0.6F)) - 0.13F, stroke(p, {0.3F, 0.3F}, {0.85F, 0.85F}, 0.16F));
}

float bin(Vec p, int /*pose*/) {
  return std::min({polygon(p, {{-0.55F, -0.25F}, {0.55F, -0.25F}, {0.42F, 0.85F}, {-0.42F, 0.85F}}, 0.08F),
                   stroke(p, {-0.75F, -0.6F}, {0.75F, -0.6F}, 0.1F), stroke(p, {-0.2F, -0.8F}, {0.2F, -0.8F}, 0.12F)});
}

float calendar(Vec p, int /*pose*/) {
  const Vec half = mirrored(p);
  return std::min({std::abs(slab(p, {0, 0.1F}, {0.8F, 0.75F}, 0.15F)) - 0.1F,
                   stroke(p, {-0.75F, -0.25F}, {0.75F, -0.25F}, 0.1F),
                   stroke(half, {0.4F, -0.9F}, {0.4F, -0.6F}, 0.11F), disc(half, {0.33F, 0.3F}, 0.15F)});
}

}  // namespace mazechase::view::shapes
