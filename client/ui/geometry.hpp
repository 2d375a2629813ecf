// Places and colours. Lengths are in points, which Canvas scales to the window.
#pragma once

#include <algorithm>
#include <array>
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

// On the screen. The numbers are also the poses of a figure that points.
enum class Way : std::uint8_t { none, up, left, down, right };

inline constexpr std::array kWays{Way::up, Way::left, Way::down, Way::right};

inline Vec vec_of(Way way) {
  constexpr std::array<Vec, 5> kSteps{{{0, 0}, {0, -1}, {-1, 0}, {0, 1}, {1, 0}}};
  return kSteps[static_cast<std::size_t>(way)];
}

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
  [[nodiscard]] float right() const { return x + w; }
  [[nodiscard]] float bottom() const { return y + h; }
  [[nodiscard]] bool contains(Vec at) const { return at.x >= x && at.y >= y && at.x < x + w && at.y < y + h; }
  [[nodiscard]] bool overlaps(Box other) const {
    return x < other.x + other.w && other.x < x + w && y < other.y + other.h && other.y < y + h;
  }
  [[nodiscard]] Box inset(float across, float down) const {
    return {x + across, y + down, w - 2 * across, h - 2 * down};
  }
  [[nodiscard]] Box scaled(float factor) const { return {x * factor, y * factor, w * factor, h * factor}; }
  [[nodiscard]] Box within(Box other) const {
    const Vec start{std::max(x, other.x), std::max(y, other.y)};
    return {start.x, start.y, std::max(std::min(right(), other.right()) - start.x, 0.F),
            std::max(std::min(bottom(), other.bottom()) - start.y, 0.F)};
  }
  // Its middle part, of that size or less.
  [[nodiscard]] Box middle(float most_w, float most_h) const {
    return around(centre(), std::min(w, most_w), std::min(h, most_h));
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

// Hands out equal cells row by row, and cuts each row from the top of an area.
class Grid {
 public:
  Grid(Box& area, int columns, float height, float gap) : area_(area), columns_(columns), height_(height), gap_(gap) {}

  Box next() {
    if (count_ % columns_ == 0) row_ = area_.cut_top(height_, gap_);
    return row_.column(count_++ % columns_, columns_, gap_);
  }

 private:
  Box& area_;
  int columns_;
  float height_;
  float gap_;
  int count_ = 0;
  Box row_;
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
