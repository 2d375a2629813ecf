#include "common/sim/maze.hpp"

#include <algorithm>
#include <cstdlib>

#include "common/base/ranges.hpp"

namespace mazechase::sim {

Maze::Maze(std::string name, FloorPlan plan)
    : FloorPlan(std::move(plan)), nodes_(open_cells().size()), name_(std::move(name)) {
  const Cell start = open_cells().front();
  for (int ghost = 0; ghost < kFewestGhosts; ++ghost) ghost_starts_[ghost] = find(kGhostMarks[ghost]).value_or(start);
  fruit_cell_ = find('*').value_or(start);
  measure();
  lay_food();
  choose_pads();
  choose_pellet_spots();
  choose_prize_cells();
}

std::string Maze::text() const {
  std::string text;
  for (const std::string& row : rows()) text += row + '\n';
  ranges::replace(text, 'O', 'o');
  return text;
}

void Maze::measure() {
  const std::vector<Cell>& open = open_cells();
  std::vector<std::array<std::uint16_t, 4>> neighbours(nodes_);
  std::size_t outside = 0;  // these are numbered before the pen
  for (const Cell cell : open) {
    for (std::size_t way = 0; way < 4; ++way) neighbours[node(cell)][way] = node(beside(cell, kDirections[way]));
    if (!is_pen(cell)) ++outside;
  }
  distances_.assign(nodes_ * nodes_, kUnreachable);
  std::vector<std::uint16_t> queue;
  for (std::size_t from = 0; from < nodes_; ++from) {
    std::uint16_t* const row = &distances_[from * nodes_];
    row[from] = 0;
    queue.assign(1, static_cast<std::uint16_t>(from));
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const std::uint16_t here = queue[next];
      for (const std::uint16_t neighbour : neighbours[here]) {
        if (neighbour == kNoNode || row[neighbour] != kUnreachable) continue;
        if (from < outside && here >= outside && neighbour < outside) continue;
        row[neighbour] = static_cast<std::uint16_t>(row[here] + 1);
        queue.push_back(neighbour);
      }
    }
  }
}

void Maze::lay_food() {
  dot_numbers_.resize(static_cast<std::size_t>(width()) * height());
  for (int cell = 0; cell < width() * height(); ++cell) {
    const Cell at = cell_at(cell);
    if (mark(at) != '.' && mark(at) != 'O') continue;
    dot_numbers_[cell] = static_cast<std::uint16_t>(food_.count());
    food_.flip(cell);
    if (2 * at.x < width()) food_halves_[0].flip(cell);
    if (2 * at.x >= width() - 1) food_halves_[1].flip(cell);
  }
}

// A pad that the file leaves out goes where it is far from the ghosts, and not on top of another pad.
void Maze::choose_pads() {
  const std::vector<Cell>& open = open_cells();
  const auto usable = [&](Cell cell) { return is_open(cell) && !is_pen(cell); };
  std::vector<Cell> taken;
  for (const char mark : kPadMarks) {
    if (const auto pad = find(mark); pad && usable(*pad)) taken.push_back(*pad);
  }
  const auto room_at = [&](Cell cell) {
    int room = kUnreachable;
    for (const Cell ghost : ghost_starts_) {
      if (is_open(ghost)) room = std::min(room, distance(ghost, cell));
    }
    for (const Cell pad : taken) room = std::min(room, 2 * distance(pad, cell));
    return usable(cell) ? room : -1;
  };
  for (std::size_t pad = 0; pad < kMaxSeats; ++pad) {
    if (const auto marked = find(kPadMarks[pad])) {
      pads_[pad] = *marked;
    } else {
      pads_[pad] = *ranges::max_element(open, {}, room_at);
      taken.push_back(pads_[pad]);
    }
  }
}

void Maze::choose_pellet_spots() {
  const std::vector<Cell>& open = open_cells();
  constexpr int kClearOfPads = 5;
  const auto steps_from_pads = [&](Cell cell) {
    int steps = kUnreachable;
    for (const Cell pad : pads_) {
      if (is_open(pad)) steps = std::min(steps, distance(pad, cell));
    }
    return is_pen(cell) ? -1 : steps;
  };
  for (const Cell cell : open) {
    if (is_pellet(cell) && steps_from_pads(cell) >= kClearOfPads) pellet_spots_.push_back(cell);
  }
  if (pellet_spots_.empty()) pellet_spots_.push_back(*ranges::max_element(open, {}, steps_from_pads));
}

void Maze::choose_prize_cells() {
  const std::vector<Cell>& open = open_cells();
  for (int half = 0; half < 2; ++half) {
    const Cell wish{half == 0 ? width() - 1 - width() / 4 : width() / 4, height() / 2};
    prize_cells_[half] = *ranges::min_element(open, {}, [&](Cell cell) {
      return is_pen(cell) ? kUnreachable : std::abs(cell.x - wish.x) + std::abs(cell.y - wish.y);
    });
  }
}

}  // namespace mazechase::sim
