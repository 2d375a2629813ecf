// Which keys, controller or finger steer which of one client's seats.
#pragma once

#include "client/art/figures.hpp"
#include "client/profile/settings.hpp"
#include "client/shell/screen.hpp"
#include "client/ui/gestures.hpp"

namespace mazechase::view {

struct Steer {
  int place = 0;  // among the client's seats
  sim::Direction direction = sim::Direction::none;
  bool is_held = false;  // a key that repeats, or a finger that goes on the same way
};

// Controllers take the last seats, one each. The two sets of keys take the first two of the rest, or share the first.
// Fingers steer the first.
class Steering {
 public:
  Steering(int seats, Pads pads)
      : seats_(seats), keyboard_seats_(std::max(seats - static_cast<int>(pads.count()), 0)), pads_(pads) {}

  [[nodiscard]] std::optional<Steer> of(const Event& event, const Gesture& gesture, const Bindings& keys) const {
    if (gesture.swipe != Way::none) return Steer{0, direction_of(gesture.swipe), gesture.swipe_goes_on};
    if (event.kind == Event::Kind::pad && event.way != Way::none)
      return Steer{place_of_pad(event.pad), direction_of(event.way)};
    const Way way = way_of_key(event, keys);
    if (way == Way::none) return std::nullopt;
    const bool is_second_set = keys.action_of(event.key) >= Action::up_2;
    return Steer{is_second_set && keyboard_seats_ > 1 ? 1 : 0, direction_of(way), event.repeat};
  }

  // One that has come since the seats were dealt shares the last seat of the keys.
  [[nodiscard]] int place_of_pad(int pad) const {
    if (!pads_[pad]) return std::max(keyboard_seats_ - 1, 0);
    const auto before_it = static_cast<int>((pads_ << (kMaxPads - pad)).count());
    return std::min(keyboard_seats_ + before_it, seats_ - 1);
  }

  // The player whose controller it was, or else the first.
  [[nodiscard]] int place_behind(const Event& event) const {
    return event.kind == Event::Kind::pad ? place_of_pad(event.pad) : 0;
  }

  [[nodiscard]] bool lacks_device(int place, const Display& display) const {
    const int steered_without_pads = display.is_touched() ? 1 : 2;
    return place >= steered_without_pads && place < keyboard_seats_;
  }
  [[nodiscard]] bool has_enough_devices(const Display& display) const {
    return !lacks_device(keyboard_seats_ - 1, display);
  }

  // For a place that has a device.
  [[nodiscard]] std::string describe(int place, const Bindings& keys, const Display& display) const {
    if (place == 0 && keyboard_seats_ > 0 && display.is_touched()) return tr_in("what a player steers with", "swipes");
    if (seats_ == 1 && keyboard_seats_ == 0) return tr_in("what a player steers with", "keys or controller");
    if (place >= keyboard_seats_)
      return tr_in("what a player steers with", "controller {number}", place - keyboard_seats_ + 1);
    const auto set = [&](int first) -> std::string {
      std::string labels;
      std::string titles;
      for (int way = first; way < first + 4; ++way) {
        const std::string label = display.label_of(keys.keys[way]);
        labels += label;
        titles += (way == first ? "" : " ") + title_of_key(label);
      }
      return labels == "UpLeftDownRight" ? tr_in("what a player steers with", "arrows") : titles;
    };
    return keyboard_seats_ == 1 ? tr_in("two sets of keys", "{one} or {other}", set(0), set(4)) : set(4 * place);
  }

 private:
  int seats_;
  int keyboard_seats_;
  Pads pads_;
};

}  // namespace mazechase::view
