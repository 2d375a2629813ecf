#pragma once

#include <filesystem>

#include "common/replay/reader.hpp"

namespace mazechase::files {

// A replay or a text log, whichever it is. A log's maze file is looked for beside it. Messages name the file.
replay::Recording open_recording(const std::filesystem::path& path);

}  // namespace mazechase::files
