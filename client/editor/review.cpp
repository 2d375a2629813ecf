#include "client/editor/review.hpp"

#include "common/base/ranges.hpp"
#include "common/maze/checker.hpp"
#include "common/sim/rules/catalog.hpp"

namespace mazechase::view {

Review::Review(const Draft& draft) : revision(draft.revision()), foreign_wall(maze::foreign_wall_of(draft.rows())) {
  maze::MazeGrid grid = maze::grid_of(draft.rows(), sim::kMaxCells);
  grid.is_drawn = true;
  maze::check_grid(grid, &sim::rule_set_named(sim::kDefaultRules).rules);

  for (const maze::MazeProblem& problem : grid.problems) {
    notes.push_back({{problem.column - 1, problem.line - 1},
                     problem.severity == maze::MazeProblem::Severity::error,
                     problem.cause});
  }
  completed = std::move(grid.rows);
  for (const std::string& row : completed) food += static_cast<int>(ranges::count_if(row, maze::is_food));
}

const Review::Note* Review::note_on(sim::Cell cell) const {
  const auto note = ranges::find(notes, cell, &Note::cell);
  return note == notes.end() ? nullptr : &*note;
}

}  // namespace mazechase::view
