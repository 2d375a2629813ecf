// What comes to the screens from a window or a page.
#pragma once

#include <string>

#include "client/ui/geometry.hpp"

namespace mazechase::view {

// A key by its place, under the name that it has on a US keyboard: "W", "Up".
using Key = std::string;

enum class PadButton : std::uint8_t { none, a, b, x, y, start, select, left_shoulder, right_shoulder };

struct Event {
  enum class Kind : std::uint8_t {
    none,
    key,
    pad,
    text,        // typed or pasted
    field_text,  // the whole text of the field in focus, from a system that edits it by itself
    pointer_down,
    pointer_move,
    pointer_up,
    pointer_lost,  // the system has taken it for a gesture of its own
    wheel,
    focus_lost,
    file_dropped,
  };

  Kind kind = Kind::none;
  Key key;
  bool repeat = false;  // a key that is held, or the second click of two
  int pad = 0;          // which of the connected controllers
  PadButton button = PadButton::none;
  Way way = Way::none;  // of a controller's pad or stick, or of the wheel
  std::string text;     // or a file's path
  int pointer = 0;      // tells fingers apart
  bool touch = false;
  Vec at;  // in pixels

  [[nodiscard]] bool is_press_of(std::string_view name) const { return kind == Kind::key && !repeat && key == name; }
  // Esc, or a controller's B or Start.
  [[nodiscard]] bool is_back() const {
    return is_press_of("Escape") || button == PadButton::b || button == PadButton::start;
  }
};

// Turns a controller's stick into presses.
class Stick {
 public:
  [[nodiscard]] Vec at() const { return at_; }

  // Each axis is from -1 to 1. Returns the way that it has just begun to lean, or none.
  Way move_to(Vec at) {
    constexpr float kDeadZone = 0.5F;
    constexpr float kHeadStart = 0.15F;  // so that a stick near a diagonal or the centre does not chatter
    const Way before = leaning_;
    at_ = at;
    leaning_ = Way::none;
    float furthest = kDeadZone;
    for (const Way way : kWays) {
      const float push = at.dot(vec_of(way)) + (way == before ? kHeadStart : 0);
      if (push > furthest) leaning_ = way;
      furthest = std::max(furthest, push);
    }
    return leaning_ == before ? Way::none : leaning_;
  }

 private:
  Vec at_;
  Way leaning_ = Way::none;
};

}  // namespace mazechase::view
