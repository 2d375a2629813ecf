// The range algorithms, as `ranges::`. Debian 12's Emscripten has a standard library from before them, and uses
// range-v3, which they were standardised from.
#pragma once

#include <algorithm>
#include <functional>

#ifdef __EMSCRIPTEN__
#include <range/v3/algorithm.hpp>
#else
namespace mazechase {
namespace ranges = std::ranges;
}
#endif
