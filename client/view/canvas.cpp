#include "client/view/canvas.hpp"

#include "common/text/text.hpp"

namespace mazechase::view {

Canvas::Canvas(Display& display) : display_(display) {
  const Vec pixels = display.pixels();
  list_.scale = std::max(0.1F, std::min(pixels.x / 1024, pixels.y / 720));
  whole_ = {0, 0, pixels.x / list_.scale, pixels.y / list_.scale};
}

void Canvas::card(Box box) {
  panel(box, kCard, 16);
  panel(box, kRule.faded(0.6F), 16, 1);
}

float Canvas::width_of(const std::string& text, float size) {
  return static_cast<float>(display_.text_width(text, static_cast<int>(std::lround(size * scale())))) / scale();
}

float Canvas::text(std::string text, Box box, TextStyle style) {
  if (text.empty()) return 0;
  if (width_of(text, style.size) > box.w + 1) {
    const std::vector<std::string_view> characters = text::characters(text);
    const auto up_to = [&](std::string_view last) { return text.substr(0, last.data() - text.data()) + "…"; };
    const auto too_long = std::partition_point(characters.begin() + 1, characters.end(), [&](std::string_view last) {
      return width_of(up_to(last), style.size) <= box.w;
    });
    text = up_to(*std::prev(too_long));
  }
  const float width = width_of(text, style.size);
  const float slack = (box.w - width) * static_cast<float>(style.align) / 2;
  add(Label{std::move(text), {box.x + slack, box.centre().y}, style.size, style.colour});
  return width;
}

void Canvas::caption(const std::string& text, Vec centre, float size, Colour colour) {
  const Vec start{centre.x - width_of(text, size) / 2, centre.y};
  const float edge = std::max(1.F, size / 18);
  for (const Vec shift : {Vec{-edge, -edge}, Vec{edge, -edge}, Vec{-edge, edge}, Vec{edge, edge}})
    add(Label{text, start + shift, size, kNight.faded(static_cast<float>(colour.a) / 255)});
  add(Label{text, start, size, colour});
}

std::vector<std::string> Canvas::wrap(std::string_view text, float width, float size) {
  std::vector<std::string> lines(1);
  while (!text.empty()) {
    // A path may break after a slash.
    const std::size_t end = std::min(text.find_first_of(" /\n"), text.size() - 1) + 1;
    const bool ends_line = text[end - 1] == '\n';
    const std::string word(text.substr(0, ends_line ? end - 1 : end));
    text.remove_prefix(end);
    if (!lines.back().empty() && width_of(lines.back() + word, size) > width) lines.emplace_back();
    lines.back() += word;
    if (ends_line) lines.emplace_back();
  }
  for (std::string& line : lines) line = std::string(text::trim(line));
  return lines;
}

void Canvas::paragraph(std::string_view text, Box& area, TextStyle style) {
  for (std::string& line : wrap(text, area.w, style.size))
    this->text(std::move(line), area.cut_top(style.size * kLineSpacing), style);
}

std::string with_commas(std::uint32_t number) {
  std::string digits = std::to_string(number);
  for (std::size_t place = digits.size(); place > 3; place -= 3) digits.insert(place - 3, ",");
  return digits;
}

std::string capitalised(std::string_view word) {
  std::string text(word == "coop" ? "co-op" : word);
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

}  // namespace mazechase::view
