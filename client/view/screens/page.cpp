#include "client/view/screens/screens.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {

Box page(Pass& pass, const std::string& heading, float width) {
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
