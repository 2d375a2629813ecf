// What the games' cards and tips are drawn with.
#pragma once

#include "client/art/figures.hpp"
#include "client/art/palette.hpp"
#include "client/ui/drawing/canvas.hpp"
#include "client/ui/drawing/icons.hpp"

namespace mazechase::view {

// One corridor, on which a place goes from 0 at the left to 1 at the right.
struct Corridor {
  [[nodiscard]] Placing at(float place, sim::Direction heading = sim::Direction::right) const {
    return {{box.x + box.w * place, box.centre().y}, std::min(box.h * 0.46F, box.w / 5), heading, 8.0 * time};
  }
  [[nodiscard]] Colour colour(int seat) const { return palette.of(sim::seat_at(seat)); }
  // From beyond one end to beyond the other, with room for those who follow.
  [[nodiscard]] float crossing() const { return std::lerp(-0.1F, 1.55F, time); }

  void runner(int seat, const Placing& placing) const {
    draw_runner(canvas, placing, sim::seat_at(seat), colour(seat));
  }
  void ghost(float place, Colour tint) const { draw_ghost(canvas, at(place), {}, tint); }
  void dots_beyond(float place) const {
    constexpr int kDots = 8;
    for (int dot = 0; dot < kDots; ++dot) {
      const float spot = (static_cast<float>(dot) + 0.5F) / kDots;
      if (spot > place) canvas.sprite({}, at(spot).centre, at(spot).size / 6, kFood);
    }
  }
  void walls(float opacity = 1) const {
    for (const float side : {-0.4F, 0.4F})
      canvas.panel(Box::around(box.centre() + Vec{0, side * box.h}, box.w, 2), kFright.faded(opacity));
  }

  Canvas& canvas;
  const Palette& palette;
  Box box;
  float time;  // from 0 to 1
};

// A few large figures in a row. A place is in points from the middle.
struct Sketch {
  static constexpr Vec kSize{200, 96};

  [[nodiscard]] Placing at(float across) const { return {centre + Vec{across, 0}, 52, sim::Direction::right, 0.2}; }
  [[nodiscard]] Colour colour(int seat) const { return palette.of(sim::seat_at(seat)); }
  void runner(float across, int seat) const { draw_runner(canvas, at(across), sim::seat_at(seat), colour(seat)); }
  void hunter(float across, int seat) const {
    draw_ghost(canvas, at(across), static_cast<sim::GhostKind>(seat - 1), colour(seat));
  }
  void outline(float across, Colour ink) const {
    canvas.sprite({shapes::runner, 0, Finish::outline}, at(across).centre, 42, ink);
  }

  Canvas& canvas;
  const Palette& palette;
  Vec centre;
};

inline void sketch_a_bite(const Sketch& sketch) {
  draw_ghost(sketch.canvas, sketch.at(62), {}, sketch.palette.of(sim::GhostKind{}), {sim::GhostMode::frightened, 0.7F});
  draw_holder(sketch.canvas, sketch.at(-46), {}, sketch.colour(0), 0.4F);
}

inline void sketch_a_rival(const Sketch& sketch) {
  draw_holder(sketch.canvas, sketch.at(-46), {}, sketch.colour(0), 0.4F);
  sketch.runner(52, 1);
}

}  // namespace mazechase::view
