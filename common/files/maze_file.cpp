#include "common/files/maze_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/files/files.hpp"
#include "common/sim/catalog.hpp"
#include "common/sim/input_error.hpp"
#include "common/text/text.hpp"

namespace mazechase::files {

sim::MazeReading read_maze_file(const std::filesystem::path& path, const sim::Rules* rules) {
  std::string name = text::clean_name(path.stem().string(), "custom");
  // Scores are kept by maze name, so a file must not pass for a built-in maze.
  if (sim::is_built_in_course(name) || name == "default") name += ".maze";
  return sim::read_maze(std::move(name), read_text(path, sim::kMaxMazeFileBytes), rules);
}

sim::Course load_course(std::string_view name_or_path, const sim::Rules& rules, const std::filesystem::path& folder) {
  if (const std::string name = text::lower_case(name_or_path); sim::is_built_in_course(name)) {
    return sim::course_named(name);
  }
  const std::filesystem::path path = folder / name_or_path;
  if (std::error_code error; !std::filesystem::exists(path, error)) {
    throw InputError(fmt::format("there is no maze file '{}', and the built-in mazes are {}", path.string(),
                                 fmt::join(sim::course_names(), ", ")));
  }
  const sim::MazeReading reading = read_maze_file(path, &rules);
  if (reading.maze) return {reading.maze->name(), {reading.maze}};
  std::vector<std::string> errors;
  for (const sim::MazeProblem& problem : reading.problems) errors.push_back(sim::describe(problem, path.string()));
  throw InputError(fmt::format("{}", fmt::join(errors, "\n")));
}

}  // namespace mazechase::files
