// Starts from a full lattice of corridors on the left half and closes some, which joins the wall blocks between them
// into small pieces. A corridor stays if closing it would make a dead end or too large a piece, or would join a piece
// to itself, which is the only way to cut the maze in two.
#include "common/maze/generator.hpp"

#include <algorithm>
#include <boost/pending/disjoint_sets.hpp>
#include <tuple>
#include <vector>

#include "common/base/ranges.hpp"
#include "common/bot/dice.hpp"
#include "common/sim/types.hpp"

namespace mazechase::maze {
namespace {

using sim::Cell;

constexpr int kPitch = 3;  // a corridor and two cells of wall
constexpr int kLargestPiece = 4;

// Corridor lines from `first` to `last`, a pitch apart or a little more.
std::vector<int> lines_between(int first, int last, bot::Dice& dice) {
  std::vector<int> gaps((last - first) / kPitch, kPitch);
  for (int spare = 0; spare < (last - first) % kPitch; ++spare) ++gaps[spare % gaps.size()];
  dice.shuffle(gaps);
  std::vector<int> lines{first};
  for (const int gap : gaps) lines.push_back(lines.back() + gap);
  return lines;
}

class Generator {
 public:
  Generator(std::uint64_t seed, int width, int height)
      : dice_(seed), width_(width), rows_(height, std::string(width, '#')) {
    const int inner = (width - 1) / 2 - 1 - width % 2;
    xs_ = lines_between(1, inner - kPitch, dice_);
    xs_.push_back(inner);
    const int top = std::max(1 + kPitch, (height - 3) / 2 - kPitch);
    ys_ = lines_between(1, top, dice_);
    pen_row_ = static_cast<int>(ys_.size()) - 1;
    ys_.push_back(top + kPitch);
    for (const int y : lines_between(top + 2 * kPitch, height - 2, dice_)) ys_.push_back(y);
  }

  std::string make() {
    for (const Corridor& corridor : all_corridors()) paint(corridor, '.');
    build_pen();
    dig_tunnels();
    close_corridors();
    place_marks();
    std::string text;
    for (const std::string& row : rows_) text += row + '\n';
    return text;
  }

 private:
  // From a lattice node to the next one right or down. Right of the last column is that node's mirror image.
  struct Corridor {
    int column;
    int row;
    bool across;
  };

  [[nodiscard]] int columns() const { return static_cast<int>(xs_.size()); }
  [[nodiscard]] int rows() const { return static_cast<int>(ys_.size()); }
  [[nodiscard]] Cell node(int column, int row) const {
    return {column < columns() ? xs_[column] : width_ - 1 - xs_.back(), ys_[row]};
  }
  [[nodiscard]] Cell start(Corridor way) const { return node(way.column, way.row); }
  [[nodiscard]] Cell end(Corridor way) const {
    return way.across ? node(way.column + 1, way.row) : node(way.column, way.row + 1);
  }
  [[nodiscard]] char at(Cell cell) const { return rows_[cell.y][cell.x]; }
  void put(Cell cell, char mark) { rows_[cell.y][cell.x] = rows_[cell.y][width_ - 1 - cell.x] = mark; }

  void fill(Cell from, Cell to, char mark) {
    for (int y = from.y; y <= to.y; ++y) {
      for (int x = from.x; x <= to.x; ++x) put({x, y}, mark);
    }
  }

  void paint(Corridor way, char mark) {
    const Cell inset = mark != '#' ? Cell{} : way.across ? Cell{1, 0} : Cell{0, 1};
    fill(start(way) + inset, end(way) - inset, mark);
  }

  [[nodiscard]] std::vector<Corridor> all_corridors() const {
    std::vector<Corridor> corridors;
    for (int row = 0; row < rows(); ++row) {
      for (int column = 0; column < columns(); ++column) {
        corridors.push_back({column, row, true});
        if (row + 1 < rows()) corridors.push_back({column, row, false});
      }
    }
    return corridors;
  }

  [[nodiscard]] int ways_out(Cell cell) const {
    return static_cast<int>(
        ranges::count_if(sim::kDirections, [&](auto way) { return at(cell + sim::offset(way)) != '#'; }));
  }

  void build_pen() {
    const Cell corner = node(columns() - 2, pen_row_);
    const int middle = (width_ - 1) / 2;
    fill(corner, {middle, corner.y + 6}, '_');
    fill(corner + Cell{1, 1}, {middle, corner.y + 5}, '#');
    fill(corner + Cell{2, 2}, {middle, corner.y + 4}, '_');
    fill({middle - width_ % 2, corner.y + 1}, {middle, corner.y + 1}, '-');
  }

  void dig_tunnels() {
    const int third = rows() / 3;
    const bool two = rows() > 12 || (rows() > 8 && dice_.percent(35));
    for (const int row : two ? std::vector{third, rows() - 1 - third} : std::vector{pen_row_ + 1}) {
      put({0, ys_[row]}, '=');
      tunnels_.push_back(row);
    }
  }

  // The wall block right of and below a node. Beyond the lattice it is the outer wall.
  [[nodiscard]] int block(int column, int row) const {
    return column < 0 || row < 0 || row >= rows() - 1 ? outer_wall() : row * columns() + column;
  }
  [[nodiscard]] int outer_wall() const { return columns() * rows(); }

  void close_corridors() {
    boost::disjoint_sets_with_storage<> pieces(outer_wall() + 1);
    std::vector<int> sizes(outer_wall() + 1, 1);
    std::vector<bool> on_axis(outer_wall() + 1, false);  // such a piece is joined to its own mirror image
    for (int row = 0; row + 1 < rows(); ++row) on_axis[block(columns() - 1, row)] = true;
    on_axis[outer_wall()] = true;

    std::vector<Corridor> corridors = all_corridors();
    dice_.shuffle(corridors);
    for (const Corridor& way : corridors) {
      const Cell inside = start(way) + (way.across ? Cell{1, 0} : Cell{0, 1});
      if (at(inside) != '.' || ways_out(start(way)) < 3 || ways_out(end(way)) < 3) continue;
      const auto near = pieces.find_set(block(way.column, way.row));
      const auto far = pieces.find_set(way.across ? block(way.column, way.row - 1) : block(way.column - 1, way.row));
      const bool crosses_axis = way.across && way.column == columns() - 1;
      if (near == far || (on_axis[near] && on_axis[far] && !crosses_axis)) continue;

      const auto outer = pieces.find_set(outer_wall());
      const bool axis = on_axis[near] || on_axis[far];
      const int size = sizes[near] + sizes[far];
      if (near == outer || far == outer) {
        if (sizes[near == outer ? far : near] > 1 || !on_rim(way) || dice_.percent(35)) continue;
      } else if (size > (axis ? kLargestPiece - 1 : kLargestPiece)) {
        continue;
      }
      paint(way, '#');
      pieces.link(near, far);
      sizes[pieces.find_set(near)] = size;
      on_axis[pieces.find_set(near)] = axis;
    }
  }

  [[nodiscard]] bool on_rim(Corridor way) const {
    return way.across ? way.row == 0 || way.row == rows() - 1 : way.column == 0;
  }

  void place_marks() {
    for (const int row : tunnels_) {
      for (Cell cell{1, ys_[row]}; ways_out(cell) == 2 && at(cell + Cell{1, 0}) != '#'; ++cell.x) put(cell, '=');
    }
    put({1, 2}, 'o');
    put({1, ys_.back() - 1}, 'o');
    if (columns() * rows() > 70) {
      put(node(columns() / 2, rows() / 4), 'o');
      put(node(columns() / 2, rows() - 1 - rows() / 4), 'o');
    }
    const int below = std::min(pen_row_ + 4, rows() - 1);
    place_pads(node(columns() - 1, below), 'P', '2');
    place_pads(node(1, rows() - 1), '3', '4');
    place_pads(node(0, 0), '5', '6');
    place_pads(node(0, std::min(pen_row_ + 3, rows() - 2)), '7', '8');

    const int middle = (width_ - 1) / 2;
    const int left = width_ / 2 - 2;
    rows_[ys_[pen_row_ + 1]].replace(left, 4 + width_ % 2, width_ % 2 == 0 ? "ACFD" : "AC_FD");
    rows_[ys_[pen_row_ + 2]][middle] = '*';
  }

  // On the nearest dot, so that a pad replaces nothing else.
  void place_pads(Cell wish, char left, char right) {
    Cell best;
    int least = width_ * static_cast<int>(rows_.size());
    for (int y = 0; y < static_cast<int>(rows_.size()); ++y) {
      for (int x = 0; x <= xs_.back(); ++x) {
        const int steps = std::abs(x - wish.x) + std::abs(y - wish.y);
        if (at({x, y}) == '.' && steps < least) std::tie(best, least) = std::pair(Cell{x, y}, steps);
      }
    }
    put(best, right);
    rows_[best.y][best.x] = left;
  }

  bot::Dice dice_;
  int width_;
  std::vector<std::string> rows_;
  std::vector<int> xs_;
  std::vector<int> ys_;
  int pen_row_ = 0;  // the lattice row along the top of the pen
  std::vector<int> tunnels_;
};

}  // namespace

std::string generate_maze(std::uint64_t seed, int width, int height) { return Generator(seed, width, height).make(); }

}  // namespace mazechase::maze
