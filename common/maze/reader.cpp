#include "common/maze/reader.hpp"

#include <algorithm>

#include "common/base/input_error.hpp"
#include "common/maze/grid.hpp"
#include "common/sim/ghost_kinds.hpp"
#include "common/sim/ghosts.hpp"

namespace mazechase::maze {
namespace {

std::string meaning(char mark) {
  if (const auto kind = sim::kGhostMarks.find(mark); kind != std::string_view::npos) {
    return "the " + std::string(name_of(static_cast<sim::GhostKind>(kind))) + "'s start " + mark;
  }
  switch (mark) {
    case 'P': return "the runner's start P";
    case '*': return "the fruit's place *";
    case '.': return "this dot";
    case 'O': return "this pellet";
    default: return std::string("pad ") + mark;
  }
}

template <class Visit>
void for_each_cell(const MazeGrid& grid, Visit visit) {
  for (std::size_t y = 0; y < grid.rows.size(); ++y) {
    for (std::size_t x = 0; x < grid.rows[y].size(); ++x) {
      visit(sim::Cell{static_cast<int>(x), static_cast<int>(y)}, grid.rows[y][x]);
    }
  }
}

void check_marks(MazeGrid& grid) {
  std::string seen;
  bool food = false;
  for_each_cell(grid, [&](sim::Cell cell, char mark) {
    food = food || mark == '.' || mark == 'O';
    if (std::string_view("P2345678CAFD*").find(mark) == std::string_view::npos) return;
    if (seen.find(mark) != std::string::npos) grid.report(cell, meaning(mark) + " is doubled");
    seen += mark;
  });
  for (const char mark : std::string_view("PCAFD")) {
    if (seen.find(mark) == std::string::npos) grid.report({0, 0}, meaning(mark) + " is missing");
  }
  if (!food) grid.report({0, 0}, "there is no food: the maze needs a dot or a pellet");
}

void check_openings(const sim::Maze& maze, MazeGrid& grid) {
  for_each_cell(grid, [&](sim::Cell cell, char) {
    for (const sim::Direction direction : sim::kDirections) {
      if (!maze.is_open(cell) || maze.contains(cell + offset(direction))) continue;
      if (maze.mark(maze.beside(cell, direction)) != '#') continue;
      grid.report(cell, "this opening in the border has none opposite (is a row too short or too long?)");
      return;
    }
  });
}

void check_reach(const sim::Maze& maze, MazeGrid& grid) {
  for_each_cell(grid, [&](sim::Cell cell, char mark) {
    if (sim::kGhostMarks.find(mark) != std::string_view::npos) {
      if (!maze.is_open(cell)) grid.report(cell, "a ghost cannot reach P from " + meaning(mark));
    } else if (std::string_view(".O2345678*").find(mark) != std::string_view::npos) {
      if (!maze.is_open(cell) || maze.is_pen(cell)) grid.report(cell, meaning(mark) + " cannot be reached from P");
    }
  });
}

void check_pen(const sim::Maze& maze, const sim::Rules& rules, MazeGrid& grid) {
  for (const TrappedGhost& ghost : trapped_ghosts(maze, rules))
    grid.report(ghost.start, ghost.cause + "; a door in its top wall helps");
}

void warn_of_dead_ends(const sim::Maze& maze, MazeGrid& grid) {
  for_each_cell(grid, [&](sim::Cell cell, char) {
    if (maze.is_open(cell) && !maze.is_pen(cell) && maze.exits(cell).size() < 2) {
      grid.report(cell, "a dead end", MazeProblem::Severity::warning);
    }
  });
}

}  // namespace

std::vector<TrappedGhost> trapped_ghosts(const sim::Maze& maze, const sim::Rules& rules) {
  std::vector<TrappedGhost> trapped;
  for (int ghost = 0; ghost < sim::kFewestGhosts; ++ghost) {
    if (sim::leaves_pen(maze, rules, ghost)) continue;
    const std::string name(name_of(sim::kind_of_ghost(rules, ghost)));
    trapped.push_back(
        {maze.ghost_start(ghost), "under the " + rules.name + " rules the " + name + " never leaves the pen"});
  }
  return trapped;
}

MazeReading read_maze(std::string name, std::string_view text, const sim::Rules* rules) {
  MazeGrid grid = find_grid(text);
  if (!grid.has_errors()) check_marks(grid);
  if (grid.has_errors()) return {nullptr, std::move(grid.problems)};

  auto maze = std::make_shared<const sim::Maze>(std::move(name), grid.rows);
  check_openings(*maze, grid);
  check_reach(*maze, grid);
  if (!grid.has_errors() && rules != nullptr) check_pen(*maze, *rules, grid);
  if (grid.has_errors()) return {nullptr, std::move(grid.problems)};

  warn_of_dead_ends(*maze, grid);
  return {std::move(maze), std::move(grid.problems)};
}

std::shared_ptr<const sim::Maze> read_maze_or_throw(const std::string& name, std::string_view text) {
  MazeReading reading = read_maze(name, text);
  if (!reading.maze) throw InputError(describe(reading.problems.front(), name));
  return std::move(reading.maze);
}

std::string describe(const MazeProblem& problem, std::string_view file) {
  return std::string(file) + ':' + std::to_string(problem.line) + ':' + std::to_string(problem.column) +
         (problem.severity == MazeProblem::Severity::error ? ": error: " : ": warning: ") + problem.cause;
}

}  // namespace mazechase::maze
