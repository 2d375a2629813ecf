#include "client/editor/draft.hpp"

#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/maze/defaults.hpp"
#include "common/text/decoding.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

constexpr std::size_t kMostSteps = 500;

std::vector<std::string> lines_of(std::string_view text) {
  std::vector<std::string> lines;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    lines.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

}  // namespace

Draft Draft::blank(int width, int height) {
  Rows rows(height, '#' + std::string(width - 2, '_') + '#');
  rows.front() = rows.back() = std::string(width, '#');
  return {{}, std::move(rows)};
}

Draft Draft::from_file(std::string_view bytes, std::string_view file) {
  const std::string text = text::decode_file(std::string(bytes), file);
  maze::Drawing drawing = maze::find_drawing(text);
  if (drawing.rows.empty()) throw InputError(maze::describe(maze::find_grid(text).problems.at(0), file));

  std::string heading;
  int number = 0;
  for (const std::string& line : lines_of(text)) {
    if (++number < drawing.first_line || text::trim(line).starts_with(';')) heading += line + '\n';
  }
  Draft draft(std::move(heading), std::move(drawing.rows));
  draft.is_an_excerpt_ = drawing.is_an_excerpt;
  return draft;
}

std::optional<sim::Cell> Draft::find(char mark) const {
  for (int y = 0; y < height(); ++y) {
    if (const auto x = rows_[y].find(mark); x != std::string::npos) return sim::Cell{static_cast<int>(x), y};
  }
  return std::nullopt;
}

std::string Draft::grid() const {
  std::string text;
  for (const std::string& row : rows_) text += row + '\n';
  ranges::replace(text, 'O', 'o');
  return text;
}

void Draft::note_change() {
  ++revision_;
  if (std::exchange(is_in_step_, true)) return;
  past_.push_back(rows_);
  if (past_.size() > kMostSteps) past_.pop_front();
  future_.clear();
}

void Draft::set(sim::Cell cell, char mark) {
  if (!contains(cell) || this->mark(cell) == mark) return;
  note_change();
  rows_[cell.y][cell.x] = mark;
}

void Draft::cancel_step() {
  if (!is_in_step_) return;
  undo();
  future_.clear();
}

std::optional<sim::Cell> Draft::supplied_start() const {
  if (find('P')) return std::nullopt;
  maze::MazeGrid completed = maze::grid_of(rows_);
  maze::supply_missing_marks(completed);
  return Draft({}, std::move(completed.rows)).find('P');
}

void Draft::hold_start(sim::Cell start) {
  const auto now = supplied_start();
  if (!now || now == start) return;
  Rows rows = rows_;
  rows[now->y][now->x] = 'P';
  if (!sim::FloorPlan(maze::grid_of(std::move(rows)).rows).is_open(start)) set(start, 'P');
}

void Draft::resize(int new_width, int new_height) {
  new_width = std::clamp(new_width, std::min(kShortestSide, width()), sim::kMaxMazeSide);
  new_height = std::clamp(new_height, std::min(kShortestSide, height()), sim::kMaxMazeSide);
  if (new_width == width() && new_height == height()) return;
  begin_step();
  note_change();
  for (std::string& row : rows_) {
    const bool is_edge = &row == &rows_.front() || &row == &rows_.back();
    const char last = row.back();
    row.pop_back();
    row.resize(new_width - 1, is_edge ? '#' : '_');
    row += last;
  }
  const std::string last = rows_.back();
  std::string fresh(new_width, '_');
  fresh.front() = fresh.back() = '#';
  rows_.pop_back();
  rows_.resize(new_height - 1, fresh);
  rows_.push_back(last);
}

void Draft::replace_all(char old_mark, char new_mark) {
  begin_step();
  note_change();
  for (std::string& row : rows_) ranges::replace(row, old_mark, new_mark);
}

int Draft::fill_with_dots() {
  maze::MazeGrid completed = maze::grid_of(rows_);
  maze::supply_missing_marks(completed);
  const sim::FloorPlan plan(completed.rows);
  begin_step();
  int laid = 0;
  for (const sim::Cell cell : plan.open_cells()) {
    if (mark(cell) != '_' || plan.is_pen(cell)) continue;
    set(cell, '.');
    ++laid;
  }
  return laid;
}

void Draft::travel(std::deque<Rows>& from, std::deque<Rows>& to) {
  if (from.empty()) return;
  to.push_back(std::exchange(rows_, std::move(from.back())));
  from.pop_back();
  begin_step();
  ++revision_;
}

}  // namespace mazechase::view
