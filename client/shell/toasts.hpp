// Sentences that show for a moment, where they cover nothing.
#pragma once

#include <deque>
#include <optional>
#include <string>
#include "client/ui/drawing/canvas.hpp"
#include "common/link/time.hpp"

namespace mazechase::view {

class Toasts {
 public:
  void add(const Message& sentence, wire::Time now);
  void expire(wire::Time now);
  // Another screen or dialog may have room to spare.
  void give_back_strip() { strip_ = 0; }

  // Before the screen is laid out.
  void take_strip(Canvas& canvas) const { canvas.reserve_bottom(strip_); }
  // After it: in the room that it offers, or else in the strip. False if the strip has to change, which it does only
  // if it `may_move` the screen.
  bool draw(Canvas& canvas, std::optional<Box> offered, bool may_move);

 private:
  struct Toast {
    std::string text;
    wire::Time until;
  };

  // As many of the newest as fit, and at least one.
  [[nodiscard]] float height_within(Canvas& canvas, Box box) const;
  void draw_within(Canvas& canvas, Box box) const;

  std::deque<Toast> toasts_;  // newest first
  float strip_ = 0;
};

}  // namespace mazechase::view
