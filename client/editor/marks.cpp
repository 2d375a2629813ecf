#include "client/editor/marks.hpp"

#include "client/art/figures.hpp"
#include "common/sim/floor_plan.hpp"

namespace mazechase::view {

void draw_start(Canvas& canvas, char mark, Vec centre, float size, const Palette& palette) {
  if (const auto pad = sim::kPadMarks.find(mark); pad != std::string_view::npos) {
    const sim::Seat seat = sim::seat_at(static_cast<int>(pad));
    draw_runner(canvas, {centre, size}, seat, palette.of(seat));
  } else if (const auto ghost = sim::kGhostMarks.find(mark); ghost != std::string_view::npos) {
    const auto kind = static_cast<sim::GhostKind>(ghost);
    draw_ghost(canvas, {centre, size}, kind, palette.of(kind));
  } else if (mark == '*') {
    draw_fruit(canvas, centre, size * 0.8F, 1);
  }
}

void draw_tool(Canvas& canvas, Tool tool, Vec centre, float size, const Palette& palette) {
  const auto bar = [&](float down, float width, Colour colour) {
    canvas.panel(Box::around(centre + Vec{0, down * size}, size * width, size * 0.13F), colour, size * 0.06F);
  };
  switch (tool) {
    case Tool::wall:
      canvas.panel(Box::around(centre, size, size * 0.55F), kSky.faded(0.25F), size * 0.27F);
      return canvas.panel(Box::around(centre, size, size * 0.55F), kSky, size * 0.27F, 2);
    case Tool::dot: return canvas.sprite({}, centre, size * 0.3F, kFood);
    case Tool::pellet: return draw_pellet(canvas, centre, size * 0.7F);
    case Tool::floor: return canvas.sprite({shapes::cross}, centre, size * 0.7F, kDim);
    case Tool::tunnel: bar(-0.16F, 0.8F, kDim); return bar(0.16F, 0.8F, kDim);
    case Tool::door: return bar(0, 1, kDoor);
    case Tool::pan: return canvas.sprite({shapes::pan}, centre, size * 0.85F, kInk);
    default: return draw_start(canvas, info_of(tool).marks.front(), centre, size, palette);
  }
}

}  // namespace mazechase::view
