// A maze that was copied along with what stood around it, in a chat or in a program.
#pragma once

#include <optional>

#include "common/maze/lines.hpp"

namespace mazechase::maze {

// What is inside a code fence, a quoted message, or a program's strings. Nothing if the text has none of these.
std::optional<Lines> unwrapped(const Lines& lines);

}  // namespace mazechase::maze
