// Builds a draw list, and fits text into boxes.
#pragma once

#include "client/view/display.hpp"
#include "client/view/draw_list.hpp"
#include "client/view/palette.hpp"

namespace mazechase::view {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  float size = 18;
  Colour colour = kInk;
  Align align = Align::left;
};

class Canvas {
 public:
  explicit Canvas(Display& display);

  [[nodiscard]] Box whole() const { return whole_; }
  [[nodiscard]] float scale() const { return list_.scale; }
  DrawList take() { return std::move(list_); }

  void add(DrawList::Item item) { list_.items.push_back(std::move(item)); }
  void panel(Box box, Colour colour, float radius = 0, float stroke = 0) { add(Panel{box, colour, radius, stroke}); }
  void sprite(Figure figure, Vec centre, float diameter, Colour colour) {
    add(Sprite{figure, centre, diameter, colour});
  }
  void card(Box box);
  // Dims all that is drawn so far.
  void veil(float opacity) { panel(whole_, kNight.faded(opacity)); }

  float width_of(const std::string& text, float size);
  // One line, shortened if it must be. Returns its width.
  float text(std::string text, Box box, TextStyle style = {});
  // With a dark edge, to be read over the board.
  void caption(const std::string& text, Vec centre, float size, Colour colour);
  std::vector<std::string> wrap(std::string_view text, float width, float size);
  // Wrapped lines, cut from the top of `area`.
  void paragraph(std::string_view text, Box& area, TextStyle style = {});

  static constexpr float kLineSpacing = 1.45F;

 private:
  Display& display_;
  DrawList list_;
  Box whole_;
};

// "12,340"
std::string with_commas(std::uint32_t number);
// "lantern" as "Lantern", and "coop" as "Co-op"
std::string capitalised(std::string_view word);

}  // namespace mazechase::view
