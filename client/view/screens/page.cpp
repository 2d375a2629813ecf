#include "client/view/screens/screens.hpp"
#include "common/sim/catalog.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {

void draw_backdrop(Canvas& canvas) {
  const auto maze = sim::course_named("citadel").mazes.front();
  const Box whole = canvas.whole();
  const Vec cells{static_cast<float>(maze->width()), static_cast<float>(maze->height())};
  const float cell = std::max(whole.w / cells.x, whole.h / cells.y) * 1.12F;
  canvas.add(Walls{maze, whole.centre() - (cells - Vec{1, 1}) * (cell / 2), cell, kFright, 0.09F});
}

Box page(Pass& pass, const std::string& heading, float width) {
  draw_backdrop(pass.canvas);
  Box column = Box::around(pass.canvas.whole().centre(), width, 664);
  Box top = column.cut_top(44, 26);
  const Figure back{Shape::chevron, static_cast<int>(sim::Direction::left)};
  if (pass.ui.icon_button("Back", back, top.cut_left(44, 18)) || pass.event.is_back()) pass.wishes.close = true;
  pass.canvas.text(heading, top, {32});
  return column;
}

Box dialog(Canvas& canvas, const std::string& heading, float width, float height, Colour colour) {
  const Box card = Box::around(canvas.whole().centre(), width + 56, height + 112);
  canvas.veil(0.7F);
  canvas.card(card);
  Box inside = card.inset(28, 26);
  canvas.text(heading, inside.cut_top(44, 16), {30, colour, Align::centre});
  return inside;
}

std::string as_sentence(std::string_view message) {
  const std::string text = text::clean_sentence(message);
  // A file's name keeps its spelling.
  const bool starts_with_word = text.find(' ') < text.find_first_of("./:");
  return (starts_with_word ? capitalised(text) : text) + (text.ends_with('.') ? "" : ".");
}

}  // namespace mazechase::view
