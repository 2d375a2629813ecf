// Places and colours. Lengths are in points: the window is at least 1,024 by 720 of them, whatever its pixels.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

namespace mazechase::view {

inline constexpr float kFullTurn = 6.2831853F;

struct Vec {
  float x = 0;
  float y = 0;

  bool operator==(const Vec&) const = default;
  Vec operator+(Vec other) const { return {x + other.x, y + other.y}; }
  Vec operator-(Vec other) const { return {x - other.x, y - other.y}; }
  Vec operator*(float factor) const { return {x * factor, y * factor}; }
  [[nodiscard]] float dot(Vec other) const { return x * other.x + y * other.y; }
  [[nodiscard]] float length() const { return std::sqrt(dot(*this)); }
};

// Clockwise from straight up.
inline Vec towards(float turns) { return {std::sin(turns * kFullTurn), -std::cos(turns * kFullTurn)}; }

// From -1 to 1 and back, once for each whole turn.
inline float wave(double turns) { return std::sin(static_cast<float>(turns - std::floor(turns)) * kFullTurn); }

struct Box {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  static Box around(Vec centre, float w, float h) { return {centre.x - w / 2, centre.y - h / 2, w, h}; }

  bool operator==(const Box&) const = default;
  [[nodiscard]] Vec centre() const { return {x + w / 2, y + h / 2}; }
  [[nodiscard]] bool contains(Vec at) const { return at.x >= x && at.y >= y && at.x < x + w && at.y < y + h; }
  [[nodiscard]] bool overlaps(Box other) const {
    return x < other.x + other.w && other.x < x + w && y < other.y + other.h && other.y < y + h;
  }
  [[nodiscard]] Box inset(float across, float down) const {
    return {x + across, y + down, w - 2 * across, h - 2 * down};
  }
  // One of `count` equal columns.
  [[nodiscard]] Box column(int index, int count, float gap = 12) const {
    const float step = (w + gap) / static_cast<float>(count);
    return {x + step * static_cast<float>(index), y, step - gap, h};
  }

  // Layout is done by cutting: each returns a strip from that side, and leaves the rest, less the gap.
  Box cut_top(float size, float gap = 0) {
    const Box strip{x, y, w, size};
    *this = {x, y + size + gap, w, h - size - gap};
    return strip;
  }
  Box cut_bottom(float size, float gap = 0) {
    h -= size + gap;
    return {x, y + h + gap, w, size};
  }
  Box cut_left(float size, float gap = 0) {
    const Box strip{x, y, size, h};
    *this = {x + size + gap, y, w - size - gap, h};
    return strip;
  }
  Box cut_right(float size, float gap = 0) {
    w -= size + gap;
    return {x + w + gap, y, size, h};
  }
};

struct Colour {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 255;

  static constexpr Colour hex(std::uint32_t rgb) {
    return {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8), static_cast<std::uint8_t>(rgb)};
  }

  auto operator<=>(const Colour&) const = default;
  [[nodiscard]] Colour faded(float opacity) const {
    return {r, g, b, static_cast<std::uint8_t>(static_cast<float>(a) * std::clamp(opacity, 0.F, 1.F))};
  }
  [[nodiscard]] Colour mixed(Colour other, float share) const {
    const auto part = [&](float from, float to) { return static_cast<std::uint8_t>(from + (to - from) * share); };
    return {part(r, other.r), part(g, other.g), part(b, other.b), part(a, other.a)};
  }
};

}  // namespace mazechase::view
