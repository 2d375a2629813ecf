#include "client/art/plan.hpp"

#include <map>

#include "client/art/palette.hpp"
#include "client/art/walls.hpp"
#include "client/ui/drawing/distances.hpp"

namespace mazechase::view {
namespace {

constexpr char kUprightDoor = '|';

Image paint_mark(char mark, int side) {
  const auto pixels = static_cast<float>(side);
  return square_image(side, [&](Vec at) {
    const Vec p = at * (1 / pixels) - Vec{0.5F, 0.5F};
    const auto within = [&](float distance, Colour colour) { return colour.faded(coverage(distance * pixels)); };
    switch (mark) {
      case '.': return within(disc(p, {}, 0.125F), kFood);
      case 'O': return within(disc(p, {}, 0.34F), kGold);
      case '-': return within(std::abs(p.y) - 0.08F, kDoor);
      case kUprightDoor: return within(std::abs(p.x) - 0.08F, kDoor);
      default: return within(slab({p.x, std::abs(p.y)}, {0, 0.14F}, {0.3F, 0.04F}, 0.04F), kDim);
    }
  });
}

void lay_over(Image& image, const Image& tile, int left, int top) {
  for (int y = 0; y < tile.height; ++y) {
    for (int x = 0; x < tile.width; ++x) {
      Colour& below = image.pixels[(top + y) * image.width + left + x];
      const Colour above = tile.pixels[y * tile.width + x];
      if (above.a > below.a) below = above;
    }
  }
}

Image paint_plan(const Mosaic::Rows& rows, int cell, Colour colour) {
  const int columns = static_cast<int>(rows.front().size()) - 2;
  const int lines = static_cast<int>(rows.size()) - 2;
  const Image walls = paint_walls(rows, cell, colour);
  const int margin = 2 * cell - cell / 2;
  Image image{columns * cell, lines * cell, {}};
  for (int y = 0; y < image.height; ++y) {
    const auto first = walls.pixels.begin() + (margin + y) * walls.width + margin;
    image.pixels.insert(image.pixels.end(), first, first + image.width);
  }

  std::map<char, Image> tiles;
  for (int y = 1; y <= lines; ++y) {
    for (int x = 1; x <= columns; ++x) {
      char mark = rows[y][x];
      if (std::string_view(".O-=").find(mark) == std::string_view::npos) continue;
      if (mark == '-' && !lies_across(rows, {x, y})) mark = kUprightDoor;
      if (!tiles.contains(mark)) tiles[mark] = paint_mark(mark, cell);
      lay_over(image, tiles[mark], (x - 1) * cell, (y - 1) * cell);
    }
  }
  return image;
}

}  // namespace

Mosaic::Rows with_a_margin(const Mosaic::Rows& rows, sim::Cell first, sim::Cell size) {
  Mosaic::Rows part;
  for (int y = first.y - 1; y <= first.y + size.y; ++y) {
    std::string& row = part.emplace_back();
    for (int x = first.x - 1; x <= first.x + size.x; ++x) {
      const bool is_within = y >= 0 && y < std::ssize(rows) && x >= 0 && x < std::ssize(rows[y]);
      row += is_within ? rows[y][x] : '_';
    }
  }
  return part;
}

Mosaic plan_of(std::shared_ptr<const Mosaic::Rows> rows_with_margin, Vec corner, float cell, Colour walls) {
  return {std::move(rows_with_margin), paint_plan, corner, cell, walls};
}

}  // namespace mazechase::view
