#pragma once

#include "client/art/palette.hpp"
#include "client/editor/pen.hpp"
#include "client/ui/drawing/canvas.hpp"

namespace mazechase::view {

// The figure for a runner's pad, a ghost's start or the fruit's place. Nothing for any other mark.
void draw_start(Canvas& canvas, char mark, Vec centre, float size, const Palette& palette);

void draw_tool(Canvas& canvas, Tool tool, Vec centre, float size, const Palette& palette);

}  // namespace mazechase::view
