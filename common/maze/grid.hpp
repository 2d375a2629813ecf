// The first half of reading a maze: finding the grid in a file, however that was saved.
#pragma once

#include "common/maze/reader.hpp"

namespace mazechase::maze {

struct MazeGrid {
  static constexpr std::size_t kMaxProblems = 50;

  std::vector<std::string> rows;  // equally long, upper case, '_' for floor
  std::vector<int> lines;         // where each row stands in the file
  int indent = 0;
  std::vector<MazeProblem> problems;

  void report(MazeProblem problem);
  void report(sim::Cell cell, std::string cause, MazeProblem::Severity severity = MazeProblem::Severity::error);
  [[nodiscard]] bool has_errors() const;
};

MazeGrid find_grid(std::string_view text);

}  // namespace mazechase::maze
