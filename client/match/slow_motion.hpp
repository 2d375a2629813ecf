// The seconds that decided a round, once more and slowly, for a big screen.
#pragma once

#include <deque>

#include "client/core/picture.hpp"

namespace mazechase::view {

class SlowMotion {
 public:
  // With each picture of a room.
  void observe(const client::Picture& picture, double seconds);

  struct Still {
    client::Picture picture;
    double seconds;  // on the slowed clock
  };
  // Nothing unless it is showing.
  [[nodiscard]] std::optional<Still> at(double seconds) const;
  // Whether it shows now, or is about to.
  [[nodiscard]] bool is_pending(double seconds) const;

 private:
  void begin(const client::Picture& after, double seconds, double delay);

  std::deque<Still> recent_;
  std::optional<double> shows_from_;
};

}  // namespace mazechase::view
