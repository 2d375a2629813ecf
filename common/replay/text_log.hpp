// The input log as text that people can write. docs/replays.md has the format.
#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "common/replay/recording.hpp"

namespace mazechase::replay {

using CourseLoader = std::function<sim::Course(std::string_view name_or_path, const sim::Rules& rules)>;

// Takes UTF-8 with line feeds. Throws InputError as "FILE:LINE: error: cause".
Recording read_text_log(std::string_view text, std::string_view file, const CourseLoader& load_course);

// With the mazes and every rule value, so that it plays the same for good.
std::string write_text_log(const Recording& recording);

}  // namespace mazechase::replay
