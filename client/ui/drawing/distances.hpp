// What the art is built from. Each gives how far `p` lies outside a shape. y points down.
#pragma once

#include <span>

#include "client/ui/geometry.hpp"

namespace mazechase::view {

inline float disc(Vec p, Vec centre, float radius) { return (p - centre).length() - radius; }

inline Vec nearest_on_line(Vec p, Vec from, Vec to) {
  const Vec line = to - from;
  return from + line * std::clamp((p - from).dot(line) / line.dot(line), 0.F, 1.F);
}

inline float stroke(Vec p, Vec from, Vec to, float radius) { return disc(p, nearest_on_line(p, from, to), radius); }

inline float slab(Vec p, Vec centre, Vec half, float radius) {
  const Vec out{std::abs(p.x - centre.x) - half.x + radius, std::abs(p.y - centre.y) - half.y + radius};
  return Vec{std::max(out.x, 0.F), std::max(out.y, 0.F)}.length() + std::min(std::max(out.x, out.y), 0.F) - radius;
}

inline float polygon(Vec p, std::span<const Vec> corners, float radius) {
  float least_square = 99;
  bool inside = false;
  Vec from = corners.back();
  for (const Vec to : corners) {
    const Vec away = p - nearest_on_line(p, from, to);
    least_square = std::min(least_square, away.dot(away));
    if ((from.y > p.y) != (to.y > p.y) && p.x < from.x + (p.y - from.y) / (to.y - from.y) * (to.x - from.x))
      inside = !inside;
    from = to;
  }
  return (inside ? -1.F : 1.F) * std::sqrt(least_square) - radius;
}

inline float polygon(Vec p, std::initializer_list<Vec> corners, float radius) {
  return polygon(p, std::span(corners.begin(), corners.size()), radius);
}

// A star with its tips at radius 1, the first of them `turned` turns from the top, and its dents at `dent_radius`.
inline float spiked(Vec p, int spikes, float dent_radius, float turned = 0) {
  // All its edges are alike, so `p` is moved beside one. As a polygon it would take too long to paint during a match.
  const float pitch = 1 / static_cast<float>(spikes);
  const float turns = std::atan2(p.x, -p.y) / kFullTurn - turned;
  const Vec moved = towards(std::abs(turns - pitch * std::round(turns / pitch))) * p.length();
  const Vec tip{0, -1};
  const Vec dent = towards(pitch / 2) * dent_radius;
  const Vec outwards{dent.y - tip.y, tip.x - dent.x};
  return std::copysign(stroke(moved, tip, dent, 0), (moved - tip).dot(outwards));
}

// A union with the crease filled in.
inline float blend(float a, float b, float reach) {
  const float overlap = std::max(reach - std::abs(a - b), 0.F) / reach;
  return std::min(a, b) - overlap * overlap * reach / 4;
}

inline Vec mirrored(Vec p) { return {std::abs(p.x), p.y}; }

}  // namespace mazechase::view
