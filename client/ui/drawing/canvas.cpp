#include "client/ui/drawing/canvas.hpp"

#include <fmt/format.h>

#include <linebreak.h>
#include "common/lang/language.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {

namespace {

constexpr Vec kLeastWide{1024, 720};
constexpr Vec kLeastTall{360, 520};
constexpr Vec kLeastFlat{640, 320};
constexpr Vec kFromAfar{782, 440};

// These two are in points to each of the system's own units, of which a thumb covers about 44.
constexpr float kSmallestLegible = 0.72F;
constexpr float kLargestOnAPhone = 1.15F;
// An upright tablet or monitor has room to spare, and spends only some of it on larger text.
constexpr float kTallGrowth = 0.62F;

constexpr float kSmallestText = 9;

}  // namespace

Canvas::Canvas(Display& display, Vec pixels, float density) : display_(display), density_(density) {
  const auto fit = [&](Vec least) { return std::min(pixels.x / least.x, pixels.y / least.y); };
  float scale = fit(kLeastWide);
  if (pixels.y > pixels.x) {
    form_ = Form::tall;
    scale = std::min(fit(kLeastTall), std::max(kLargestOnAPhone * density, kTallGrowth * fit(kLeastTall)));
  } else if (scale < kSmallestLegible * density) {
    form_ = Form::flat;
    scale = std::min(fit(kLeastFlat), kLargestOnAPhone * density);
  }
  list_.scale = std::max(0.1F, scale);
  usable_ = whole_ = {0, 0, pixels.x / list_.scale, pixels.y / list_.scale};
}

Canvas Canvas::from_afar(Display& display) {
  const Vec pixels = display.pixels();
  const float scale = std::max(0.1F, std::min(pixels.x / kFromAfar.x, pixels.y / kFromAfar.y));
  return of_size(display, pixels * (1 / scale), scale);
}

Canvas Canvas::of_size(Display& display, Vec points, float scale) {
  Canvas canvas(display);
  canvas.form_ = Form::flat;
  canvas.list_.scale = scale;
  canvas.usable_ = canvas.whole_ = {0, 0, points.x, points.y};
  return canvas;
}

void Canvas::clipped(Box box, const std::function<void()>& draw) {
  const std::optional<Box> outer = clip_;
  clip_ = box.within(in_sight());
  add(Clip{clip_});
  draw();
  clip_ = outer;
  add(Clip{clip_});
}

void Canvas::card(Box box) {
  panel(box, kCard, 16);
  panel(box, kRule.faded(0.6F), 16, 1);
}

void Canvas::veil(float opacity) {
  panel(whole_, kNight.faded(opacity));
  narrator_.begin_dialog();
}

TextStyle Canvas::enlarged(TextStyle style) const {
  constexpr float kLargestEnlarged = 25;
  if (std::exchange(style.is_final, true)) return style;
  style.size = std::max(style.size, std::min(style.size * text_zoom_, kLargestEnlarged));
  return style;
}

float Canvas::width_of(const std::string& text, float size) {
  return static_cast<float>(display_.text_width(text, static_cast<int>(std::lround(size * scale())))) / scale();
}

float Canvas::size_that_fits(const std::string& line, float width, float wanted, float smallest) {
  while (wanted - 1 >= smallest && width_of(line, wanted) > width) --wanted;
  return wanted;
}

float Canvas::text(std::string text, Box box, TextStyle style) {
  constexpr float kLeastLineSpacing = 1.15F;
  narrator_.say(text, box);
  style.size = std::max(style.size, std::min(enlarged(style).size, box.h / kLeastLineSpacing));
  return draw_line(std::move(text), box, style);
}

float Canvas::draw_line(std::string text, Box box, TextStyle style) {
  if (text.empty()) return 0;
  style.size = size_that_fits(text, box.w + 1, style.size, kSmallestText);
  const bool is_cut = width_of(text, style.size) > box.w + 1;
  if (is_cut) {
    const std::vector<std::string_view> characters = text::characters(text);
    const auto up_to = [&](std::string_view last) { return text.substr(0, last.data() - text.data()) + "…"; };
    const auto too_long = std::partition_point(characters.begin() + 1, characters.end(), [&](std::string_view last) {
      return width_of(up_to(last), style.size) <= box.w;
    });
    text = up_to(*std::prev(too_long));
  }
  const float width = width_of(text, style.size);
  const float slack = (box.w - width) * static_cast<float>(style.align) / 2;
  add(Label{std::move(text), {box.x + slack, box.centre().y}, style.size, style.colour, is_cut});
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
  std::string breaks(text.size(), '\0');
  set_linebreaks_utf8(reinterpret_cast<const utf8_t*>(text.data()), text.size(), lang::current().code().c_str(),
                      breaks.data());
  const auto fits = [&](const std::string& line) { return width_of(std::string(text::trim(line)), size) <= width + 1; };
  std::vector<std::string> lines(1);
  const auto add = [&](std::string_view piece) {
    if (!lines.back().empty() && !fits(lines.back() + std::string(piece))) lines.emplace_back();
    lines.back() += piece;
  };
  for (std::size_t start = 0, last = 0; last < text.size(); ++last) {
    if (breaks[last] != LINEBREAK_MUSTBREAK && breaks[last] != LINEBREAK_ALLOWBREAK && last + 1 < text.size()) continue;
    const std::string word(text.substr(start, last + 1 - start));
    start = last + 1;
    if (fits(word)) {
      add(word);
    } else {
      for (const std::string_view character : text::characters(word)) add(character);
    }
    if (word.ends_with('\n') && start < text.size()) lines.emplace_back();
  }
  for (std::string& line : lines) line = std::string(text::trim(line));
  return lines;
}

void Canvas::paragraph(std::string_view text, Box box, TextStyle style) {
  narrator_.say(text, box);
  style = enlarged(style);
  std::vector<std::string> lines = wrap(text, box.w, style.size);
  const auto height = [&] { return static_cast<float>(lines.size()) * style.size * kLineSpacing; };
  while (height() > box.h + 1 && style.size - 1 >= kSmallestText) lines = wrap(text, box.w, --style.size);
  // The last line that has room takes the rest, and is cut.
  for (; height() > box.h + 1 && lines.size() > 1; lines.pop_back()) lines[lines.size() - 2] += ' ' + lines.back();
  Box area = Box::around(box.centre(), box.w, height());
  for (std::string& line : lines) draw_line(std::move(line), area.cut_top(style.size * kLineSpacing), style);
}

float Canvas::height_of(std::string_view paragraph, float width, float size) {
  return static_cast<float>(wrap(paragraph, width, size).size()) * size * kLineSpacing;
}

}  // namespace mazechase::view
