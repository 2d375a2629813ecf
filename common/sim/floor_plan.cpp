#include "common/sim/floor_plan.hpp"

namespace mazechase::sim {

FloorPlan::FloorPlan(std::vector<std::string> rows)
    : width_(static_cast<int>(rows.front().size())),
      height_(static_cast<int>(rows.size())),
      tiles_(rows.size() * rows.front().size()),
      rows_(std::move(rows)) {
  flood(find('P').value_or(Cell{}));
  link();
}

std::optional<Cell> FloorPlan::find(char mark) const {
  for (int y = 0; y < height_; ++y) {
    if (const auto x = rows_[y].find(mark); x != std::string::npos) return Cell{static_cast<int>(x), y};
  }
  return std::nullopt;
}

// Numbers what a runner can reach, then what lies behind the doors: that is the pen.
void FloorPlan::flood(Cell start) {
  open_.push_back(start);
  tiles_[index(start)].node = 0;
  for (const bool pen : {false, true}) {
    for (std::size_t next = 0; next < open_.size(); ++next) {
      for (const Direction direction : kDirections) {
        const Cell cell = beside(open_[next], direction);
        if (is_open(cell) || mark(cell) == '#' || (mark(cell) == '-' && !pen)) continue;
        Tile& found = tiles_[index(cell)];
        found.node = static_cast<std::uint16_t>(open_.size());
        found.pen = pen;
        found.slow = mark(cell) == '=';
        found.steps_out = pen ? static_cast<std::uint16_t>(tile(open_[next]).steps_out + 1) : 0;
        open_.push_back(cell);
      }
    }
  }
}

void FloorPlan::link() {
  std::optional<Cell> door;
  for (const Cell cell : open_) {
    Tile& here = tiles_[index(cell)];
    for (const Direction direction : kDirections) {
      const Cell next = beside(cell, direction);
      if (!is_open(next)) continue;
      here.all_exits.add(direction);
      if (here.pen || !is_pen(next)) here.exits.add(direction);
    }
    if (mark(cell) == '-' && (!door || index(cell) < index(*door))) door = cell;
  }
  first_door_ = door.value_or(Cell{});
}

}  // namespace mazechase::sim
