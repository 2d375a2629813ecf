#pragma once

#include "common/sim/floor_plan.hpp"
#include "common/sim/food.hpp"
#include "common/sim/state.hpp"

namespace mazechase::sim {

// A floor plan, with everything that can be worked out from it in advance. Immutable, so matches share it.
class Maze : public FloorPlan {
 public:
  static constexpr int kUnreachable = 0xffff;

  // The plan has one P, C, A, F and D; common/maze/reader.hpp sees to that.
  Maze(std::string name, FloorPlan plan);

  [[nodiscard]] const std::string& name() const { return name_; }
  [[nodiscard]] std::string text() const;

  // Steps between two open cells. A way that starts outside the pen does not cut through it.
  [[nodiscard]] int distance(Cell from, Cell to) const { return distances_[node(from) * nodes_ + node(to)]; }

  [[nodiscard]] const Food& food() const { return food_; }
  // Left and right. The middle column of an odd width is in both, to favour neither.
  [[nodiscard]] const std::array<Food, 2>& food_halves() const { return food_halves_; }
  // Counts the cells of food() from 0, in their order.
  [[nodiscard]] int dot_number(Cell cell) const { return dot_numbers_[index(cell)]; }
  // Where a scarce pellet may lie: the marked places that are not beside a pad, or else the farthest from any.
  [[nodiscard]] const std::vector<Cell>& pellet_spots() const { return pellet_spots_; }
  // Where the prize for clearing that half lies: in the middle of the other.
  [[nodiscard]] Cell prize_cell(int half) const { return prize_cells_[half]; }
  [[nodiscard]] const std::array<Cell, kMaxSeats>& pads() const { return pads_; }
  // A fifth and a sixth ghost share the first two.
  [[nodiscard]] Cell ghost_start(int ghost) const { return ghost_starts_[ghost % kFewestGhosts]; }
  [[nodiscard]] Cell fruit_cell() const { return fruit_cell_; }

 private:
  void measure();
  void lay_food();
  void choose_pads();
  void choose_pellet_spots();
  void choose_prize_cells();

  std::size_t nodes_;
  std::vector<std::uint16_t> distances_;
  std::vector<std::uint16_t> dot_numbers_;
  std::string name_;
  std::array<Cell, kMaxSeats> pads_{};
  std::array<Cell, kFewestGhosts> ghost_starts_{};
  std::vector<Cell> pellet_spots_;
  std::array<Cell, 2> prize_cells_{};
  Cell fruit_cell_;
  Food food_;
  std::array<Food, 2> food_halves_;
};

}  // namespace mazechase::sim
