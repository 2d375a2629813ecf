// The first half of reading a maze: finding the grid in a file, however that was saved.
#pragma once

#include <optional>
#include "common/maze/reader.hpp"

namespace mazechase::maze {

struct MazeGrid {
  struct Place {
    int line = 1;
    int indent = 0;
  };

  std::vector<std::string> rows;  // equally long, upper case, '_' for floor
  std::vector<Place> places;      // where each row begins in the file
  std::vector<MazeProblem> problems;
  std::size_t most_problems = 50;
  bool is_drawn = false;  // its author sees figures, and not their marks

  void report(MazeProblem problem);
  void report(sim::Cell cell, const Message& cause, MazeProblem::Severity severity = MazeProblem::Severity::error);
  [[nodiscard]] bool has_errors() const;
  // "the runner's start P"
  [[nodiscard]] Message meaning_of(char mark) const;
  // A mark within a sentence, or those words in its place.
  [[nodiscard]] Message shown_as(char mark, const Message& words) const {
    return is_drawn ? words : Message(std::string(1, mark));
  }
};

MazeGrid find_grid(std::string_view text);

// Whatever looks like a grid, for an editor. It may have unknown marks.
struct Drawing {
  std::vector<std::string> rows;  // as a MazeGrid's; none if nothing does
  int first_line = 0;
  bool is_an_excerpt = false;  // the text has more than these rows, a title and comments
};

Drawing find_drawing(std::string_view text);

// What those rows seem to have for walls in place of #, if anything.
std::optional<char> foreign_wall_of(const std::vector<std::string>& rows);
// As if those rows were all of a file. What would not be read from one is reported.
MazeGrid grid_of(std::vector<std::string> rows, std::size_t most_problems = MazeGrid().most_problems);

constexpr bool is_food(char mark) { return mark == '.' || mark == 'O'; }
}  // namespace mazechase::maze
