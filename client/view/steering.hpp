// Which keys or controller steer which of one client's seats.
#pragma once

#include "client/view/settings.hpp"

namespace mazechase::view {

struct Steer {
  int place = 0;  // among the client's seats
  sim::Direction direction = sim::Direction::none;
};

// Controllers take the last seats, one each. The two sets of keys take the first two of the rest, or share the first.
class Steering {
 public:
  Steering(int seats, int pads) : seats_(seats), keyboard_seats_(std::max(seats - pads, 0)) {}

  [[nodiscard]] std::optional<Steer> of(const Event& event, const Bindings& keys) const {
    if (event.kind == Event::Kind::pad && event.direction != sim::Direction::none)
      return Steer{std::min(keyboard_seats_ + event.pad, seats_ - 1), event.direction};
    const auto action = event.kind == Event::Kind::key ? keys.action_of(event.key) : std::nullopt;
    if (!action || *action > Action::right_2) return std::nullopt;
    return Steer{*action >= Action::up_2 && keyboard_seats_ > 1 ? 1 : 0,
                 sim::kDirections[static_cast<int>(*action) % 4]};
  }

  [[nodiscard]] bool has_enough_devices() const { return keyboard_seats_ <= 2; }

  [[nodiscard]] std::string describe(int place, const Bindings& keys, const Display& display) const {
    if (seats_ == 1 && keyboard_seats_ == 0) return "keys or controller";
    if (place >= keyboard_seats_) return "controller " + std::to_string(place - keyboard_seats_ + 1);
    if (place > 1) return "needs a controller";
    const auto set = [&](int first) -> std::string {
      std::string labels;
      for (int way = first; way < first + 4; ++way)
        labels += (way == first ? "" : " ") + display.label_of(keys.keys[way]);
      return labels == "Up Left Down Right" ? "arrows" : labels;
    };
    return keyboard_seats_ == 1 ? set(0) + " or " + set(4) : set(4 * place);
  }

 private:
  int seats_;
  int keyboard_seats_;
};

}  // namespace mazechase::view
