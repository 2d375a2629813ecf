#include "client/art/walls.hpp"

#include <bit>

#include "client/ui/drawing/distances.hpp"
#include "client/ui/theme.hpp"

namespace mazechase::view {
namespace {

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

Image paint_walls(const Mosaic::Rows& rows, int cell_pixels, Colour colour) {
  std::array<Image, 16> tiles;
  for (unsigned walls = 0; walls < tiles.size(); ++walls) tiles[walls] = wall_tile(walls, cell_pixels, colour);
  const int width = static_cast<int>(rows.front().size());
  const int height = static_cast<int>(rows.size());
  const auto wall = [&](int x, int y) {
    return x >= 0 && y >= 0 && x < width && y < height && rows[y][x] == '#' ? 1U : 0U;
  };
  Image image{(width + 1) * cell_pixels, (height + 1) * cell_pixels, {}};
  image.pixels.reserve(static_cast<std::size_t>(image.width) * image.height);
  for (int row = 0; row < image.height; ++row) {
    const int y = row / cell_pixels;
    for (int x = 0; x <= width; ++x) {
      const Image& tile = tiles[wall(x - 1, y - 1) | wall(x, y - 1) << 1 | wall(x - 1, y) << 2 | wall(x, y) << 3];
      const auto first = tile.pixels.begin() + row % cell_pixels * cell_pixels;
      image.pixels.insert(image.pixels.end(), first, first + cell_pixels);
    }
  }
  return image;
}

bool lies_across(const Mosaic::Rows& rows, sim::Cell door) {
  const auto holds = [&](int x, int y) {
    const bool is_within = y >= 0 && y < std::ssize(rows) && x >= 0 && x < std::ssize(rows[y]);
    return is_within && (rows[y][x] == '#' || rows[y][x] == '-') ? 1 : 0;
  };
  return holds(door.x - 1, door.y) + holds(door.x + 1, door.y) >= holds(door.x, door.y - 1) + holds(door.x, door.y + 1);
}

Mosaic walls_of(const std::shared_ptr<const sim::Maze>& maze, Vec first_centre, float cell, Colour colour,
                float opacity) {
  return {{maze, &maze->rows()}, paint_walls, first_centre - Vec{cell, cell}, cell, colour, opacity};
}

Colour wall_colour(std::string_view maze) {
  constexpr std::array<std::pair<std::string_view, std::uint32_t>, 14> kWalls{{{"orchard", 0x3cc47c},
                                                                               {"harbour", 0x22b8d8},
                                                                               {"foundry", 0xf07850},
                                                                               {"garden", 0x22c4a8},
                                                                               {"plaza", 0x8f6bff},
                                                                               {"citadel", 0xe0609a},
                                                                               {"thimble", 0xe0609a},
                                                                               {"burrow", 0xd89a48},
                                                                               {"kiln", 0xf0605a},
                                                                               {"meadow", 0x58c060},
                                                                               {"terrace", 0x22b8d8},
                                                                               {"bazaar", 0xb868e8},
                                                                               {"atrium", 0x22c4a8},
                                                                               {"rampart", 0x7f8cff}}};
  for (const auto& [name, rgb] : kWalls) {
    if (name == maze) return Colour::hex(rgb);
  }
  return Colour::hex(0x3d8bff);
}

}  // namespace mazechase::view
