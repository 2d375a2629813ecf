// All that a frame shows, as plain values. Two equal lists look the same, so the second need not be painted.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "client/ui/drawing/raster.hpp"

namespace mazechase::view {

struct Panel {
  Box box;
  Colour colour;
  float radius = 0;
  float stroke = 0;  // 0: filled

  bool operator==(const Panel&) const = default;
};

struct Sprite {
  Figure figure;
  Vec centre;
  float diameter = 0;
  Colour colour;
  float level = 1;  // only this share of it, from the bottom up

  bool operator==(const Sprite&) const = default;
};

struct Label {
  std::string text;
  Vec start;  // left end, at half the height
  float size = 0;
  Colour colour;
  bool is_cut = false;  // it had no room even at the smallest size

  bool operator==(const Label&) const = default;
};

// One large image made of square cells, such as a maze's walls. It is painted once for each size of cell.
struct Mosaic {
  using Rows = std::vector<std::string>;

  std::shared_ptr<const Rows> rows;
  Image (*paint)(const Rows& rows, int cell_pixels, Colour colour) = nullptr;
  Vec corner;  // the image's top left
  float cell = 0;
  Colour colour;
  float opacity = 1;

  bool operator==(const Mosaic&) const = default;
};

// Holds for everything after it.
struct Clip {
  std::optional<Box> box;

  bool operator==(const Clip&) const = default;
};

struct DrawList {
  using Item = std::variant<Panel, Sprite, Label, Mosaic, Clip>;

  float scale = 1;  // pixels to a point
  std::vector<Item> items;

  bool operator==(const DrawList&) const = default;
};

}  // namespace mazechase::view
