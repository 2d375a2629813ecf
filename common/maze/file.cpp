#include "common/maze/file.hpp"

#include "common/base/input_error.hpp"
#include "common/maze/built_in.hpp"
#include "common/text/text.hpp"

namespace mazechase::maze {

MazeReading read_maze_file(std::string_view stem, std::string_view bytes, const sim::Rules* rules) {
  std::string name = text::clean_name(stem, "custom");
  // Scores are kept by maze name, so a file must not pass for a built-in maze.
  if (is_built_in_course(name) || name == "default" || name == "today") name += ".maze";
  return read_maze(std::move(name), text::decode_file(std::string(bytes)), rules);
}

sim::Course course_of(const MazeReading& reading, std::string_view file) {
  if (reading.maze) return {reading.maze->name(), {reading.maze}};
  std::string errors;
  for (const MazeProblem& problem : reading.problems) errors += (errors.empty() ? "" : "\n") + describe(problem, file);
  throw InputError(errors);
}

}  // namespace mazechase::maze
