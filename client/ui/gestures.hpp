// What a mouse or a finger means by going down, moving and coming up.
#pragma once

#include <vector>

#include "client/ui/event.hpp"

namespace mazechase::view {

struct Gesture {
  enum class Kind : std::uint8_t { none, hover, click, drag };

  Kind kind = Kind::none;
  bool touch = false;
  Vec at;     // these three are in points
  Vec from;   // where a drag began
  Vec moved;  // since the drag's last event
  // A finger has gone a stretch that way. It may turn as often as it likes without lifting.
  Way swipe = Way::none;
  bool swipe_goes_on = false;  // the same way as its last stretch
};

// A mouse clicks as its button goes down. A finger clicks as it lifts, if it has not moved, since it may be scrolling.
class Gestures {
 public:
  // `scale` is pixels to a point, and `density` pixels to one of the system's units.
  Gesture follow(const Event& event, float scale, float density);

 private:
  // In pixels.
  struct Contact {
    int pointer = 0;
    bool touch = false;
    Vec start;
    Vec last;
    Vec stretch_start;
    Way last_swipe = Way::none;
    bool has_moved = false;
  };

  static Way end_of_stretch(Contact& contact, float density);

  std::vector<Contact> contacts_;
};

}  // namespace mazechase::view
