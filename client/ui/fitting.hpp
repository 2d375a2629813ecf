#pragma once

#include "client/ui/canvas.hpp"

namespace mazechase::view {

// For large text, which is better shrunk than cut: the size, up to `wanted`, at which it fits that width.
inline float size_that_fits(Canvas& canvas, const std::string& text, float width, float wanted) {
  while (wanted > kSmallText && canvas.width_of(text, wanted) > width) --wanted;
  return wanted;
}

}  // namespace mazechase::view
