#pragma once

#include "client/ui/drawing/canvas.hpp"

namespace mazechase::view {

// A text as a phone's camera reads it. It is encoded again only when the text changes.
class QrCode {
 public:
  // As large as fits the box with a whole number of pixels to a module. Nothing for a text that no code holds.
  void draw(Canvas& canvas, const std::string& text, Box box);

 private:
  std::string text_;
  std::shared_ptr<const Mosaic::Rows> modules_;
};

}  // namespace mazechase::view
