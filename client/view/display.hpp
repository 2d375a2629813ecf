// What the screens need to know of the window, and what comes to them from it.
#pragma once

#include <string>

#include "client/view/geometry.hpp"
#include "common/sim/types.hpp"

namespace mazechase::view {

// A key by its place, under the name that it has on a US keyboard: "W", "Up".
using Key = std::string;

enum class PadButton : std::uint8_t { none, a, b, x, y, start, select, left_shoulder, right_shoulder };

struct Event {
  enum class Kind : std::uint8_t { none, key, pad, text, point, click, drag, wheel, focus_lost, file_dropped };

  Kind kind = Kind::none;
  Key key;
  bool repeat = false;  // a key that is held, or the second click of two
  int pad = 0;          // which of the connected controllers
  PadButton button = PadButton::none;
  sim::Direction direction = sim::Direction::none;  // of a controller's pad or stick, or of the wheel
  std::string text;                                 // typed or pasted, or a file's path
  Vec at;                                           // in pixels

  [[nodiscard]] bool is_press_of(std::string_view name) const { return kind == Kind::key && !repeat && key == name; }
  // Esc, or a controller's B or Start.
  [[nodiscard]] bool is_back() const {
    return is_press_of("Escape") || button == PadButton::b || button == PadButton::start;
  }
};

class Display {
 public:
  virtual ~Display() = default;
  [[nodiscard]] virtual Vec pixels() const = 0;
  virtual int text_width(const std::string& text, int pixel_size) = 0;
  [[nodiscard]] virtual bool has_focus() const = 0;
  [[nodiscard]] virtual int pads() const = 0;
  // What is printed on that key in the local layout.
  [[nodiscard]] virtual std::string label_of(const Key& key) const = 0;
  [[nodiscard]] virtual std::string clipboard() const = 0;
  virtual void copy(const std::string& text) = 0;
};

}  // namespace mazechase::view
