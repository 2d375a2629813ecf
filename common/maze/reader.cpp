#include "common/maze/reader.hpp"

#include "common/base/input_error.hpp"
#include "common/maze/checker.hpp"

namespace mazechase::maze {

MazeReading read_maze(std::string name, std::string_view text, const sim::Rules* rules) {
  MazeGrid grid = find_grid(text);
  std::optional<sim::FloorPlan> plan = check_grid(grid, rules);
  return {plan ? std::make_shared<const sim::Maze>(std::move(name), std::move(*plan)) : nullptr,
          std::move(grid.problems)};
}

std::shared_ptr<const sim::Maze> read_maze_or_throw(const std::string& name, std::string_view text) {
  MazeReading reading = read_maze(name, text);
  if (!reading.maze) throw InputError(describe(reading.problems.front(), name));
  return std::move(reading.maze);
}

Message describe(const MazeProblem& problem, std::string_view file) {
  const std::string place =
      std::string(file) + ':' + std::to_string(problem.line) + ':' + std::to_string(problem.column);
  if (problem.severity == MazeProblem::Severity::error) return msg("{place}: error: {cause}", place, problem.cause);
  return msg("{place}: warning: {cause}", place, problem.cause);
}

}  // namespace mazechase::maze
