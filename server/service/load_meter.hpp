#pragma once

#include "common/link/time.hpp"

namespace mazechase::server {

// Says when the tick thread is too busy to take on anyone else.
class LoadMeter {
 public:
  void add(wire::Time start, wire::Time end) {
    using namespace std::chrono_literals;
    // One long stall is the machine's doing, and is no reason to turn people away.
    busy_ += std::min<wire::Duration>(end - start, 50ms);
    const wire::Duration span = end - since_;
    if (span < 500ms) return;
    // Two thresholds, so that it does not flicker.
    overloaded_ = busy_ * 100 > span * (overloaded_ ? 60 : 70);
    busy_ = {};
    since_ = end;
  }

  [[nodiscard]] bool overloaded() const { return overloaded_; }

 private:
  wire::Time since_;
  wire::Duration busy_{};
  bool overloaded_ = false;
};

}  // namespace mazechase::server
