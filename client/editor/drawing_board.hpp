// The draft on the screen, as one control: a mouse, a finger, the keys or a controller move the pen over it.
#pragma once

#include <map>

#include "client/art/palette.hpp"
#include "client/editor/pen.hpp"
#include "client/editor/review.hpp"
#include "client/ui/ui.hpp"

namespace mazechase::view {

class DrawingBoard {
 public:
  static constexpr const char* kName = "board";

  // In each pass, this first and then draw().
  void take_input(Canvas& canvas, Ui& ui, const Event& event, const Gesture& gesture, Box box, Draft& draft,
                  const Review& review, Pen& pen);
  void draw(Canvas& canvas, const Draft& draft, const Review& review, const Pen& pen, const Palette& palette);

  // Towards the cursor.
  void zoom(int steps);
  // From the closest it goes back to the whole.
  void cycle_zoom();
  void show(sim::Cell cell);
  [[nodiscard]] sim::Cell cursor() const { return cursor_; }

 private:
  void fit(const Canvas& canvas, Box box, const Draft& draft);
  void take_pointer(const Event& event, const Gesture& gesture, Draft& draft, const Review& review, Pen& pen);
  void take_two_fingers(const Gesture& gesture, Draft& draft, Pen& pen);
  void take_keys(Ui& ui, const Ui::Surface& surface, const Event& event, Draft& draft, Pen& pen);
  void draw_plan(Canvas& canvas, const Draft& draft);
  void draw_guides(Canvas& canvas, const Draft& draft, const Pen& pen) const;
  void draw_starts(Canvas& canvas, const Draft& draft, const Review& review, const Palette& palette) const;
  [[nodiscard]] Box box_of(sim::Cell cell) const;
  [[nodiscard]] sim::Cell cell_under(Vec at) const;

  Box window_;
  Vec corner_;  // of the first cell
  float cell_ = 1;
  int zoom_ = 0;
  bool is_closest_ = false;
  Vec middle_;  // of what shows, in cells
  sim::Cell cursor_{1, 1};
  bool is_focused_ = false;
  std::optional<int> drawing_pointer_;
  bool is_latched_ = false;  // a controller draws as it moves
  // The plan is painted in parts, each only when it has changed.
  std::map<std::pair<int, int>, std::shared_ptr<const Mosaic::Rows>> parts_;
};

}  // namespace mazechase::view
