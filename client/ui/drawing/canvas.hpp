// Builds a draw list, and fits text into boxes.
#pragma once

#include <functional>

#include "client/ui/drawing/display.hpp"
#include "client/ui/drawing/draw_list.hpp"
#include "client/ui/narrator.hpp"
#include "client/ui/theme.hpp"
#include "common/lang/tr.hpp"

namespace mazechase::view {

enum class Align : std::uint8_t { left, centre, right };

struct TextStyle {
  float size = kBodyText;
  Colour colour = kInk;
  Align align = Align::left;
  bool is_final = false;  // its size is the player's own already
};

inline constexpr TextStyle kNote{kNoteText, kDim};
inline constexpr TextStyle kCentredNote{kNoteText, kDim, Align::centre};
inline constexpr TextStyle kSubheading{kHeadingText, kSky};

// The window's shape. Only a board needs to ask: rows and columns fit themselves to any.
enum class Form : std::uint8_t {
  wide,  // a desktop or a tablet: at least 1,024 by 720 points
  tall,  // upright: at least 360 by 520
  flat,  // a phone on its side: at least 640 by 320
};

class Canvas {
 public:
  explicit Canvas(Display& display) : Canvas(display, display.pixels(), display.density()) {}
  // For a picture of another size than the display, which then only measures its text.
  Canvas(Display& display, Vec pixels, float density);
  // For a television: about as much as a phone on its side holds, however many pixels it has.
  static Canvas from_afar(Display& display);
  static Canvas of_size(Display& display, Vec points, float scale);

  [[nodiscard]] Box whole() const { return whole_; }
  // Without the strips that a toast or a big screen's code has taken.
  [[nodiscard]] Box usable() const { return usable_; }
  Box reserve_bottom(float height) { return usable_.cut_bottom(height); }
  Box reserve_right(float width) { return usable_.cut_right(width); }
  [[nodiscard]] float scale() const { return list_.scale; }
  [[nodiscard]] float density() const { return density_; }
  [[nodiscard]] Form form() const { return form_; }
  [[nodiscard]] bool is_wide() const { return form_ == Form::wide; }
  [[nodiscard]] bool is_tall() const { return form_ == Form::tall; }
  // The player's wish for larger text. Large text grows less, and text in a box only as far as that allows.
  void set_text_zoom(float zoom) { text_zoom_ = zoom; }
  [[nodiscard]] TextStyle enlarged(TextStyle style) const;

  Narrator& narrator() { return narrator_; }
  DrawList take() { return std::move(list_); }

  void add(DrawList::Item item) { list_.items.push_back(std::move(item)); }
  void panel(Box box, Colour colour, float radius = 0, float stroke = 0) { add(Panel{box, colour, radius, stroke}); }
  void sprite(Figure figure, Vec centre, float diameter, Colour colour) {
    add(Sprite{figure, centre, diameter, colour});
  }
  void card(Box box);
  // What `draw` adds shows only within the box.
  void clipped(Box box, const std::function<void()>& draw);
  [[nodiscard]] Box in_sight() const { return clip_.value_or(whole_); }
  // Dims all that is drawn so far.
  void veil(float opacity);

  float width_of(const std::string& text, float size);
  // One line. It shrinks to fit, and is cut only if that is not enough. Returns its width.
  float text(std::string text, Box box, TextStyle style = {});
  // With a dark edge, to be read over the board. It is not narrated.
  void caption(const std::string& text, Vec centre, float size, Colour colour);
  std::vector<std::string> wrap(std::string_view text, float width, float size);
  // Wrapped lines in the middle of the box's height, at the largest size up to the style's at which they fit.
  void paragraph(std::string_view text, Box box, TextStyle style = {});
  float height_of(std::string_view paragraph, float width, float size);
  // From `wanted` down to `smallest`.
  float size_that_fits(const std::string& line, float width, float wanted, float smallest);

 private:
  float draw_line(std::string text, Box box, TextStyle style);

  Display& display_;
  float density_;
  float text_zoom_ = 1;
  Narrator narrator_;
  DrawList list_;
  Form form_ = Form::wide;
  Box whole_;
  Box usable_;
  std::optional<Box> clip_;
};

}  // namespace mazechase::view
