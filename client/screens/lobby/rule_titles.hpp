#pragma once

#include <string>
#include <string_view>

namespace mazechase::view {

// "Dot points" for dot_points. One from a later server stays in English.
std::string title_of_value(std::string_view value);

}  // namespace mazechase::view
