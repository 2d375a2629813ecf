// The first half of reading a maze: finding the grid in a file, however that was saved.
#pragma once

#include "common/maze/reader.hpp"

namespace mazechase::maze {

struct MazeGrid {
  std::vector<std::string> rows;  // equally long, upper case, '_' for floor
  std::vector<int> lines;         // where each row stands in the file
  int indent = 0;
  std::vector<MazeProblem> problems;
  std::size_t most_problems = 50;

  void report(MazeProblem problem);
  void report(sim::Cell cell, std::string cause, MazeProblem::Severity severity = MazeProblem::Severity::error);
  [[nodiscard]] bool has_errors() const;
};

MazeGrid find_grid(std::string_view text);
// As if those rows were all of a file.
MazeGrid grid_of(std::vector<std::string> rows);

constexpr bool is_food(char mark) { return mark == '.' || mark == 'O'; }
// "the runner's start P"
std::string meaning_of(char mark);

}  // namespace mazechase::maze
