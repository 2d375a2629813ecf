#include "server/core/mazes/workshop.hpp"

#include <fmt/format.h>

#include "common/maze/checker.hpp"
#include "common/maze/file.hpp"
#include "common/sim/rules/catalog.hpp"
#include "common/text/text.hpp"

namespace mazechase::server {

void MazeOrder::carry_out() {
  maze::MazeReading reading = maze::read_maze_file(name_, std::exchange(file_, {}), nullptr);
  if (reading.maze) {
    for (const sim::RuleSet& set : sim::rule_sets()) {
      std::string why = maze::why_ghosts_are_trapped(*reading.maze, set.rules);
      if (!why.empty()) outcome_.objections[set.rules.name] = std::move(why);
    }
  } else {
    const maze::MazeProblem& error = reading.problems.front();
    outcome_.failure =
        text::clean_sentence(fmt::format("at line {}, column {}, {}", error.line, error.column, error.cause.english()));
  }
  outcome_.maze = std::move(reading.maze);
  is_done_ = true;
}

}  // namespace mazechase::server
