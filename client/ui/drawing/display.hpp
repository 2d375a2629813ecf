#pragma once

#include <chrono>
#include "client/ui/drawing/draw_list.hpp"
#include "client/ui/event.hpp"

namespace mazechase::view {

// Paints pictures of one size, out of sight.
class Darkroom {
 public:
  virtual ~Darkroom() = default;
  virtual Image develop(const DrawList& picture) = 0;
  virtual std::string develop_as_png(const DrawList& picture) = 0;
};

// What the screens need to know of a window or a page.
class Display {
 public:
  virtual ~Display() = default;
  [[nodiscard]] virtual Vec pixels() const = 0;
  // Pixels to each of the system's own units, which look about equally large on any device.
  [[nodiscard]] virtual float density() const = 0;
  virtual int text_width(const std::string& text, int pixel_size) = 0;
  [[nodiscard]] virtual bool has_focus() const = 0;
  [[nodiscard]] virtual Pads pads() const = 0;
  // Whether the player is using fingers rather than keys.
  [[nodiscard]] virtual bool is_touched() const { return false; }
  [[nodiscard]] virtual bool wants_less_motion() const { return false; }
  // False if no font here has its letters.
  virtual bool can_draw(const std::string& /*text*/) { return true; }
  // What is printed on that key in the local layout.
  [[nodiscard]] virtual std::string label_of(const Key& key) const = 0;
  [[nodiscard]] virtual std::string clipboard() const = 0;
  // False if the system would not take it.
  virtual bool copy(const std::string& text) = 0;
  // Whether the system has a sheet of the apps that a link can be sent with.
  [[nodiscard]] virtual bool can_share() const { return false; }
  // A link, or lines that end in one.
  virtual void share(const std::string& /*message*/) {}
  // Where the device can.
  virtual void buzz(std::chrono::milliseconds /*length*/) {}
  // It must not outlive the display. Throws InputError if pictures cannot be read back.
  virtual std::unique_ptr<Darkroom> open_darkroom(int width, int height) = 0;
};

}  // namespace mazechase::view
