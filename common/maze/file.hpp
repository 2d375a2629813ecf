// A maze file's contents as a course to play, wherever the bytes came from.
#pragma once

#include "common/maze/reader.hpp"
#include "common/sim/setup.hpp"

namespace mazechase::maze {

// Scores are kept by a maze's name, so a file must not pass for a built-in maze.
std::string name_for_file(std::string_view stem);

// `stem` is the file's name without its ending, and `bytes` are as they were saved.
MazeReading read_maze_file(std::string_view stem, std::string_view bytes, const sim::Rules* rules);

// Throws InputError with every error in the file.
sim::Course course_of(const MazeReading& reading, std::string_view file);

}  // namespace mazechase::maze
