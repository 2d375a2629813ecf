// What the art is built from. Each gives how far `p` lies outside a shape. y points down.
#pragma once

#include <span>

#include "client/ui/geometry.hpp"

namespace mazechase::view {

inline float disc(Vec p, Vec centre, float radius) { return (p - centre).length() - radius; }

inline float stroke(Vec p, Vec from, Vec to, float radius) {
  const Vec line = to - from;
  return disc(p, from + line * std::clamp((p - from).dot(line) / line.dot(line), 0.F, 1.F), radius);
}

inline float slab(Vec p, Vec centre, Vec half, float radius) {
  const Vec out{std::abs(p.x - centre.x) - half.x + radius, std::abs(p.y - centre.y) - half.y + radius};
  return Vec{std::max(out.x, 0.F), std::max(out.y, 0.F)}.length() + std::min(std::max(out.x, out.y), 0.F) - radius;
}

inline float polygon(Vec p, std::span<const Vec> corners, float radius) {
  float nearest = 9;
  bool inside = false;
  Vec from = corners.back();
  for (const Vec to : corners) {
    nearest = std::min(nearest, stroke(p, from, to, 0));
    if ((from.y > p.y) != (to.y > p.y) && p.x < from.x + (p.y - from.y) / (to.y - from.y) * (to.x - from.x))
      inside = !inside;
    from = to;
  }
  return (inside ? -nearest : nearest) - radius;
}

inline float polygon(Vec p, std::initializer_list<Vec> corners, float radius) {
  return polygon(p, std::span(corners.begin(), corners.size()), radius);
}

// A union with the crease filled in.
inline float blend(float a, float b, float reach) {
  const float overlap = std::max(reach - std::abs(a - b), 0.F) / reach;
  return std::min(a, b) - overlap * overlap * reach / 4;
}

inline Vec mirrored(Vec p) { return {std::abs(p.x), p.y}; }

}  // namespace mazechase::view
