#pragma once

#include <string>
#include <vector>

#include "common/sim/food.hpp"
#include "common/sim/state.hpp"

namespace mazechase::sim {

// A grid of marks, with everything that can be worked out from it in advance. Immutable, so matches share it.
class Maze {
 public:
  static constexpr int kUnreachable = 0xffff;

  // `rows` are equally long and hold upper-case marks, with one P, C, A, F and D; common/maze/reader.hpp sees to that.
  Maze(std::string name, std::vector<std::string> rows);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] int width() const { return width_; }
  [[nodiscard]] int height() const { return height_; }
  [[nodiscard]] const std::vector<std::string>& rows() const { return rows_; }
  [[nodiscard]] std::string text() const;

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
  // Floor that some actor can get to. Sealed-off floor is scenery.
  [[nodiscard]] bool is_open(Cell cell) const { return tile(cell).node != kNoNode; }
  [[nodiscard]] bool is_pen(Cell cell) const { return tile(cell).pen; }
  [[nodiscard]] bool is_slow(Cell cell) const { return tile(cell).slow; }
  [[nodiscard]] bool is_pellet(Cell cell) const { return mark(cell) == 'O'; }

  // Doors are walls from outside, and open from inside the pen.
  [[nodiscard]] Exits exits(Cell cell) const { return tile(cell).exits; }
  [[nodiscard]] Exits exits_through_doors(Cell cell) const { return tile(cell).all_exits; }

  // Steps between two open cells. A way that starts outside the pen does not cut through it.
  [[nodiscard]] int distance(Cell from, Cell to) const { return distances_[tile(from).node * nodes_ + tile(to).node]; }
  [[nodiscard]] int steps_out_of_pen(Cell cell) const { return tile(cell).steps_out; }

  [[nodiscard]] const Food& food() const { return food_; }
  // Left and right. The middle column of an odd width is in both, to favour neither.
  [[nodiscard]] const std::array<Food, 2>& food_halves() const { return food_halves_; }
  // Counts the cells of food() from 0, in their order.
  [[nodiscard]] int dot_number(Cell cell) const { return tile(cell).dot; }
  // Where a scarce pellet may lie: the marked places that are not beside a pad, or else the farthest from any.
  [[nodiscard]] const std::vector<Cell>& pellet_spots() const { return pellet_spots_; }
  // Where the prize for clearing that half lies: in the middle of the other.
  [[nodiscard]] Cell prize_cell(int half) const { return prize_cells_[half]; }
  [[nodiscard]] const std::array<Cell, kMaxSeats>& pads() const { return pads_; }
  // A fifth and a sixth ghost share the first two.
  [[nodiscard]] Cell ghost_start(int ghost) const { return ghost_starts_[ghost % kFewestGhosts]; }
  [[nodiscard]] Cell fruit_cell() const { return fruit_cell_; }
  [[nodiscard]] Cell first_door() const { return first_door_; }
  [[nodiscard]] std::optional<Cell> find(char mark) const;

 private:
  static constexpr std::uint16_t kNoNode = 0xffff;

  struct Tile {
    std::uint16_t node = kNoNode;  // its row and column in distances_
    std::uint16_t steps_out = 0;
    std::uint16_t dot = 0;
    Exits exits;
    Exits all_exits;
    bool pen = false;
    bool slow = false;
  };

  static int wrap(int value, int size) { return value < 0 ? value + size : value >= size ? value - size : value; }
  [[nodiscard]] const Tile& tile(Cell cell) const { return tiles_[index(cell)]; }

  std::vector<Cell> flood(Cell start);
  void link(const std::vector<Cell>& open);
  void measure(const std::vector<Cell>& open);
  void lay_food();
  void choose_pads(const std::vector<Cell>& open);
  void choose_pellet_spots(const std::vector<Cell>& open);
  void choose_prize_cells(const std::vector<Cell>& open);

  int width_;
  int height_;
  std::size_t nodes_ = 0;
  std::vector<Tile> tiles_;
  std::vector<std::uint16_t> distances_;
  std::string name_;
  std::vector<std::string> rows_;
  std::array<Cell, kMaxSeats> pads_{};
  std::array<Cell, kFewestGhosts> ghost_starts_{};
  std::vector<Cell> pellet_spots_;
  std::array<Cell, 2> prize_cells_{};
  Cell fruit_cell_;
  Cell first_door_;
  Food food_;
  std::array<Food, 2> food_halves_;
};

inline constexpr std::string_view kGhostMarks = "CAFD";
inline constexpr std::string_view kPadMarks = "P2345678";

}  // namespace mazechase::sim
