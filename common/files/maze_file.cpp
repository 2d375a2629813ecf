#include "common/files/maze_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/base/input_error.hpp"
#include "common/maze/built_in.hpp"
#include "common/maze/file.hpp"
#include "common/os/files.hpp"
#include "common/text/text.hpp"

namespace mazechase::files {

maze::MazeReading read_maze_file(const std::filesystem::path& path, const sim::Rules* rules) {
  return maze::read_maze_file(path.stem().string(), os::read_bytes(path, maze::kMaxMazeFileBytes), rules);
}

sim::Course load_course(std::string_view name_or_path, const sim::Rules& rules) {
  return load_course_from({}, name_or_path, rules);
}

sim::Course load_course_from(const std::filesystem::path& folder, std::string_view name_or_path,
                             const sim::Rules& rules) {
  if (const std::string name = text::lower_case(name_or_path); maze::is_built_in_course(name)) {
    return maze::course_named(name);
  }
  const std::filesystem::path path = folder / name_or_path;
  if (std::error_code error; !std::filesystem::exists(path, error)) {
    throw InputError(fmt::format("there is no maze file '{}', and the built-in mazes are {}", path.string(),
                                 fmt::join(maze::course_names(), ", ")));
  }
  return maze::course_of(read_maze_file(path, &rules), path.string());
}

}  // namespace mazechase::files
