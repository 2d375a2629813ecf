// Maze files: from UTF-8 text to a maze that can be played, or to the reasons why not. docs/mazes.md has the format.
#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/base/message.hpp"
#include "common/sim/maze.hpp"
#include "common/sim/rules/rules.hpp"

namespace mazechase::maze {

inline constexpr std::size_t kMaxMazeFileBytes = std::size_t{64} * 1024;

struct MazeProblem {
  enum class Severity : std::uint8_t { warning, error };

  Severity severity = Severity::error;
  int line = 1;  // both count from 1, in the file as it was saved
  int column = 1;
  Message cause;
};

struct MazeReading {
  std::shared_ptr<const sim::Maze> maze;  // null if any problem is an error
  std::vector<MazeProblem> problems;
};

// With `rules`, it also checks that the ghosts get about. Errors come first.
MazeReading read_maze(std::string name, std::string_view text, const sim::Rules* rules = nullptr);

// Throws InputError with the first error, as describe() words it.
std::shared_ptr<const sim::Maze> read_maze_or_throw(const std::string& name, std::string_view text);

// "FILE:LINE:COLUMN: error: cause"
Message describe(const MazeProblem& problem, std::string_view file);

}  // namespace mazechase::maze
