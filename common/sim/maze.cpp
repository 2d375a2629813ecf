#include "common/sim/maze.hpp"

#include <algorithm>
#include <cstdlib>

#include "common/base/ranges.hpp"

namespace mazechase::sim {

Maze::Maze(std::string name, std::vector<std::string> rows)
    : width_(static_cast<int>(rows.front().size())),
      height_(static_cast<int>(rows.size())),
      tiles_(rows.size() * rows.front().size()),
      name_(std::move(name)),
      rows_(std::move(rows)) {
  const Cell start = find('P').value_or(Cell{});
  for (int ghost = 0; ghost < kFewestGhosts; ++ghost) ghost_starts_[ghost] = find(kGhostMarks[ghost]).value_or(start);
  fruit_cell_ = find('*').value_or(start);

  const std::vector<Cell> open = flood(start);
  link(open);
  measure(open);
  lay_food();
  choose_pads(open);
  choose_pellet_spots(open);
  choose_prize_cells(open);
}

std::string Maze::text() const {
  std::string text;
  for (const std::string& row : rows_) text += row + '\n';
  ranges::replace(text, 'O', 'o');
  return text;
}

std::optional<Cell> Maze::find(char mark) const {
  for (int y = 0; y < height_; ++y) {
    if (const auto x = rows_[y].find(mark); x != std::string::npos) return Cell{static_cast<int>(x), y};
  }
  return std::nullopt;
}

// Numbers what a runner can reach, then what lies behind the doors: that is the pen.
std::vector<Cell> Maze::flood(Cell start) {
  std::vector<Cell> open{start};
  tiles_[index(start)].node = 0;
  for (const bool pen : {false, true}) {
    for (std::size_t next = 0; next < open.size(); ++next) {
      for (const Direction direction : kDirections) {
        const Cell cell = beside(open[next], direction);
        if (is_open(cell) || mark(cell) == '#' || (mark(cell) == '-' && !pen)) continue;
        Tile& found = tiles_[index(cell)];
        found.node = static_cast<std::uint16_t>(open.size());
        found.pen = pen;
        found.slow = mark(cell) == '=';
        found.steps_out = pen ? static_cast<std::uint16_t>(tile(open[next]).steps_out + 1) : 0;
        open.push_back(cell);
      }
    }
  }
  nodes_ = open.size();
  return open;
}

void Maze::link(const std::vector<Cell>& open) {
  std::optional<Cell> door;
  for (const Cell cell : open) {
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

void Maze::measure(const std::vector<Cell>& open) {
  std::vector<std::array<std::uint16_t, 4>> neighbours(nodes_);
  std::size_t outside = 0;  // flood() numbered these before the pen
  for (std::size_t node = 0; node < nodes_; ++node) {
    for (std::size_t way = 0; way < 4; ++way) neighbours[node][way] = tile(beside(open[node], kDirections[way])).node;
    if (!is_pen(open[node])) ++outside;
  }
  distances_.assign(nodes_ * nodes_, kUnreachable);
  std::vector<std::uint16_t> queue;
  for (std::size_t from = 0; from < nodes_; ++from) {
    std::uint16_t* const row = &distances_[from * nodes_];
    row[from] = 0;
    queue.assign(1, static_cast<std::uint16_t>(from));
    for (std::size_t next = 0; next < queue.size(); ++next) {
      const std::uint16_t node = queue[next];
      for (const std::uint16_t neighbour : neighbours[node]) {
        if (neighbour == kNoNode || row[neighbour] != kUnreachable) continue;
        if (from < outside && node >= outside && neighbour < outside) continue;
        row[neighbour] = static_cast<std::uint16_t>(row[node] + 1);
        queue.push_back(neighbour);
      }
    }
  }
}

void Maze::lay_food() {
  for (int cell = 0; cell < width_ * height_; ++cell) {
    const Cell at = cell_at(cell);
    if (mark(at) != '.' && mark(at) != 'O') continue;
    tiles_[cell].dot = static_cast<std::uint16_t>(food_.count());
    food_.flip(cell);
    if (2 * at.x < width_) food_halves_[0].flip(cell);
    if (2 * at.x >= width_ - 1) food_halves_[1].flip(cell);
  }
}

// A pad that the file leaves out goes where it is far from the ghosts, and not on top of another pad.
void Maze::choose_pads(const std::vector<Cell>& open) {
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

void Maze::choose_pellet_spots(const std::vector<Cell>& open) {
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

void Maze::choose_prize_cells(const std::vector<Cell>& open) {
  for (int half = 0; half < 2; ++half) {
    const Cell wish{half == 0 ? width_ - 1 - width_ / 4 : width_ / 4, height_ / 2};
    prize_cells_[half] = *ranges::min_element(open, {}, [&](Cell cell) {
      return is_pen(cell) ? kUnreachable : std::abs(cell.x - wish.x) + std::abs(cell.y - wish.y);
    });
  }
}

}  // namespace mazechase::sim
