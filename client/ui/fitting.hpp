#pragma once

#include "client/ui/canvas.hpp"

namespace mazechase::view {

// For text that is better shrunk than cut: the size, from `wanted` down to `smallest`, at which it fits that width.
inline float size_that_fits(Canvas& canvas, const std::string& text, float width, float wanted, float smallest) {
  while (wanted > smallest && canvas.width_of(text, wanted) > width) --wanted;
  return wanted;
}

}  // namespace mazechase::view
