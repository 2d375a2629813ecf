#pragma once

#include <filesystem>

#include "common/sim/maze_reader.hpp"
#include "common/sim/setup.hpp"

namespace mazechase::files {

sim::MazeReading read_maze_file(const std::filesystem::path& path, const sim::Rules* rules);

// A built-in name, or else a path from `folder`. Throws InputError with every error in the file.
sim::Course load_course(std::string_view name_or_path, const sim::Rules& rules,
                        const std::filesystem::path& folder = {});

}  // namespace mazechase::files
