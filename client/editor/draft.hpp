// A maze that is being drawn, with its history. It need not be one that can be played.
#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "common/sim/types.hpp"

namespace mazechase::view {

class Draft {
 public:
  using Rows = std::vector<std::string>;  // equally long, '_' for floor; known marks are upper case

  static constexpr int kShortestSide = 5;

  // A wall all round, and nothing in it.
  static Draft blank(int width = 23, int height = 19);
  // `bytes` are as they were saved. Throws InputError, naming the `file`, unless they hold some grid.
  static Draft from_file(std::string_view bytes, std::string_view file);

  [[nodiscard]] const Rows& rows() const { return rows_; }
  [[nodiscard]] int width() const { return static_cast<int>(rows_.front().size()); }
  [[nodiscard]] int height() const { return static_cast<int>(rows_.size()); }
  [[nodiscard]] bool contains(sim::Cell cell) const {
    return cell.x >= 0 && cell.y >= 0 && cell.x < width() && cell.y < height();
  }
  [[nodiscard]] char mark(sim::Cell cell) const { return rows_[cell.y][cell.x]; }
  [[nodiscard]] std::optional<sim::Cell> find(char mark) const;
  // Whether its file held more than to_file() gives back, as a program does that has a maze in it.
  [[nodiscard]] bool is_an_excerpt() const { return is_an_excerpt_; }
  // It is another after each change, and after each undoing.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

  [[nodiscard]] std::string grid() const;
  // The grid, below the title and the comments that the file came with.
  [[nodiscard]] std::string to_file() const { return heading_ + grid(); }

  // What is set from here on is undone as one.
  void begin_step() { is_in_step_ = false; }
  void set(sim::Cell cell, char mark);
  // As if the step that is under way had not begun.
  void cancel_step();

  // Where a match would start the runner, if the draft does not say.
  [[nodiscard]] std::optional<sim::Cell> supplied_start() const;
  // Marks that cell as the start, if a match would now put the runner in another part of the maze.
  void hold_start(sim::Cell start);

  // Each of these is a step. The right and the bottom edge move, with whatever is on them.
  void resize(int width, int height);
  void replace_all(char old_mark, char new_mark);
  // All the bare floor that a runner can reach. Returns how many it laid.
  int fill_with_dots();

  [[nodiscard]] bool can_undo() const { return !past_.empty(); }
  [[nodiscard]] bool can_redo() const { return !future_.empty(); }
  void undo() { travel(past_, future_); }
  void redo() { travel(future_, past_); }

 private:
  Draft(std::string heading, Rows rows) : heading_(std::move(heading)), rows_(std::move(rows)) {}

  void note_change();
  void travel(std::deque<Rows>& from, std::deque<Rows>& to);

  std::string heading_;
  Rows rows_;
  std::deque<Rows> past_;
  std::deque<Rows> future_;
  bool is_in_step_ = false;
  bool is_an_excerpt_ = false;
  std::uint64_t revision_ = 0;
};

}  // namespace mazechase::view
