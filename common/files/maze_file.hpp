#pragma once

#include <filesystem>

#include "common/maze/reader.hpp"
#include "common/sim/setup.hpp"

namespace mazechase::files {

maze::MazeReading read_maze_file(const std::filesystem::path& path, const sim::Rules* rules);

// A built-in name, or else a path. Throws InputError with every error in the file.
sim::Course load_course(std::string_view name_or_path, const sim::Rules& rules);
// The same, for a path that starts from `folder`.
sim::Course load_course_from(const std::filesystem::path& folder, std::string_view name_or_path,
                             const sim::Rules& rules);

}  // namespace mazechase::files
