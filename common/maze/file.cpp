#include "common/maze/file.hpp"

#include "common/base/input_error.hpp"
#include "common/maze/built_in.hpp"
#include "common/text/decoding.hpp"
#include "common/text/text.hpp"

namespace mazechase::maze {

std::string name_for_file(std::string_view stem) {
  const std::string name = text::clean_name(stem, "custom");
  return is_built_in_course(name) || name == kDefaultMaze || name == kTodaysMaze ? name + ".maze" : name;
}

MazeReading read_maze_file(std::string_view stem, std::string_view bytes, const sim::Rules* rules) try {
  return read_maze(name_for_file(stem), text::decode_file(std::string(bytes), stem), rules);
} catch (const text::EncodingError& error) {
  return {.problems = {{.line = error.line, .column = 1, .cause = text::EncodingError::kCause}}};
}

sim::Course course_of(const MazeReading& reading, std::string_view file) {
  if (reading.maze) return {reading.maze->name(), {reading.maze}};
  constexpr Term kTwoLines{"{above}\n{below}"};
  Message errors;
  for (const MazeProblem& problem : reading.problems) {
    if (problem.severity != MazeProblem::Severity::error) continue;
    errors = errors.empty() ? describe(problem, file) : Message(kTwoLines, {errors, describe(problem, file)});
  }
  throw InputError(errors);
}

}  // namespace mazechase::maze
