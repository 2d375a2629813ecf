// What comes to the screens from a window or a page.
#pragma once

#include <bitset>
#include <string>

#include "client/ui/geometry.hpp"

namespace mazechase::view {

// A key that types something goes by its place, under the name that it has on a US keyboard: "W". Any other goes by
// what the player's layout makes of it, and so does a letter that is pressed as a shortcut.
using Key = std::string;

enum class PadButton : std::uint8_t { none, a, b, x, y, start, select, left_shoulder, right_shoulder };

// The controllers that are connected. Each keeps its number for as long as it is, and gets it back when it returns.
inline constexpr int kMaxPads = 16;
using Pads = std::bitset<kMaxPads>;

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
    close_wanted,  // by the window's own button
    file_dropped,
    composition,  // what an input method has so far
    // From a screen reader, with the control's id as the text.
    control_focused,
    control_pressed,
  };

  Kind kind = Kind::none;
  Key key;
  bool repeat = false;  // a key that is held, or the second click of two
  int pad = 0;          // its number among the Pads
  PadButton button = PadButton::none;
  Way way = Way::none;  // of a controller's pad or stick, or of the wheel
  std::string text;     // or a file's path
  int pointer = 0;      // tells fingers apart
  bool touch = false;
  Vec at;  // in pixels
  bool shift = false;
  bool control = false;  // or Command
  bool alt = false;

  [[nodiscard]] bool is_press_of(std::string_view name) const {
    return kind == Kind::key && !repeat && !control && !alt && key == name;
  }
  [[nodiscard]] bool is_shortcut(std::string_view name) const { return kind == Kind::key && control && key == name; }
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
