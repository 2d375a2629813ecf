// What a mouse or a finger means by going down, moving and coming up.
#pragma once

#include <vector>

#include <optional>
#include "client/ui/event.hpp"

namespace mazechase::view {

// What one step of a pinch or of the wheel enlarges by.
inline constexpr float kZoomStep = 1.3F;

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
  bool is_echo = false;        // a click that follows another at once, in the same place
  bool has_company = false;    // another finger is down too, or has been since this one came
  int zoom = 0;                // steps by which two fingers have just spread, or by which the wheel has turned
};

// A mouse clicks as its button goes down. A finger clicks as it lifts, if it has not moved, since it may be scrolling.
class Gestures {
 public:
  // `scale` is pixels to a point, and `density` pixels to one of the system's units.
  Gesture follow(const Event& event, float scale, float density, double seconds);
  // How far a finger goes for one swipe, in the system's units.
  void set_stretch(float units) { stretch_ = units; }
  // Another screen, page or dialog has come up. A press belongs to the one that was showing when it began, and so do
  // its echoes: from now on they can only steer.
  void change_layer() { ++layer_; }
  [[nodiscard]] bool is_pressed() const { return !contacts_.empty(); }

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
    bool is_echo = false;
    bool has_company = false;
    bool pinches = false;
    int layer = 0;
  };

  Way end_of_stretch(Contact& contact, float density) const;

  Contact begin(const Event& event, float density, double seconds);
  int follow_pinch();

  std::vector<Contact> contacts_;
  float stretch_ = 14;
  int layer_ = 0;
  float pinch_span_ = 0;  // between two fingers, at their last step
  std::optional<Contact> last_press_;
  double last_pressed_at_ = 0;
};

}  // namespace mazechase::view
