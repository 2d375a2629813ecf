#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/sim/types.hpp"

namespace mazechase::sim {

inline constexpr std::string_view kGhostMarks = "CAFD";
inline constexpr std::string_view kPadMarks = "P2345678";

// A grid of marks, and which of its cells lead to which. Unlike a Maze, it is quick to make at any size.
class FloorPlan {
 public:
  // `rows` are equally long and hold upper-case marks. All is reckoned from the P, or from the first cell.
  explicit FloorPlan(std::vector<std::string> rows);

  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] const std::vector<std::string>& rows() const { return rows_; }

  [[nodiscard]] int index(Cell cell) const { return cell.y * width_ + cell.x; }
  [[nodiscard]] Cell cell_at(int index) const { return {index % width_, index / width_}; }
  [[nodiscard]] bool contains(Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < width_ && cell.y < height_;
  }
  // For a cell at most one maze outside.
  [[nodiscard]] Cell wrap(Cell cell) const { return {wrap(cell.x, width_), wrap(cell.y, height_)}; }
  [[nodiscard]] Point wrap(Point point) const {
    return {wrap(point.x, width_ * kCellUnits), wrap(point.y, height_ * kCellUnits)};
  }
  [[nodiscard]] Cell beside(Cell cell, Direction direction) const { return wrap(cell + offset(direction)); }
  [[nodiscard]] Cell cell_under(Point point) const { return wrap(cell_of(point)); }

  [[nodiscard]] char mark(Cell cell) const { return rows_[cell.y][cell.x]; }
  [[nodiscard]] std::optional<Cell> find(char mark) const;
  // Floor that some actor can get to. Sealed-off floor is scenery.
  [[nodiscard]] bool is_open(Cell cell) const { return tile(cell).node != kNoNode; }
  [[nodiscard]] bool is_pen(Cell cell) const { return tile(cell).pen; }
  [[nodiscard]] bool is_slow(Cell cell) const { return tile(cell).slow; }
  [[nodiscard]] bool is_pellet(Cell cell) const { return mark(cell) == 'O'; }
  // The nearest to P first, and the pen last.
  [[nodiscard]] const std::vector<Cell>& open_cells() const { return open_; }

  // Doors are walls from outside, and open from inside the pen.
  [[nodiscard]] Exits exits(Cell cell) const { return tile(cell).exits; }
  [[nodiscard]] Exits exits_through_doors(Cell cell) const { return tile(cell).all_exits; }
  [[nodiscard]] int steps_out_of_pen(Cell cell) const { return tile(cell).steps_out; }
  [[nodiscard]] Cell first_door() const { return first_door_; }

 protected:
  static constexpr std::uint16_t kNoNode = 0xffff;

  // Its place in open_cells().
  [[nodiscard]] std::uint16_t node(Cell cell) const { return tile(cell).node; }

 private:
  struct Tile {
    std::uint16_t node = kNoNode;
    std::uint16_t steps_out = 0;
    Exits exits;
    Exits all_exits;
    bool pen = false;
    bool slow = false;
  };

  static int wrap(int value, int size) { return value < 0 ? value + size : value >= size ? value - size : value; }
  [[nodiscard]] const Tile& tile(Cell cell) const { return tiles_[index(cell)]; }

  void flood(Cell start);
  void link();

  int width_;
  int height_;
  std::vector<Tile> tiles_;
  std::vector<Cell> open_;
  std::vector<std::string> rows_;
  Cell first_door_;
};

}  // namespace mazechase::sim
