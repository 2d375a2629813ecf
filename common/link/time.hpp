// The cores are told the time; they never ask a clock.
#pragma once

#include <algorithm>
#include <chrono>

namespace mazechase::wire {

using Time = std::chrono::steady_clock::time_point;
using Duration = std::chrono::steady_clock::duration;

// Allows `burst` things at once, and one more every `interval`.
struct Rate {
  Duration interval;
  int burst;
};

// Spends against a Rate. It is one word, so tables of them are cheap.
class Allowance {
 public:
  [[nodiscard]] bool has_room(const Rate& rate, Time now) const {
    return paid_until_ <= now + rate.interval * (rate.burst - 1);
  }

  bool spend(const Rate& rate, Time now) {
    if (!has_room(rate, now)) return false;
    charge(rate, now);
    return true;
  }

  // Even past the burst. What comes next then waits that much longer.
  void charge(const Rate& rate, Time now, int count = 1) {
    paid_until_ = std::max(paid_until_, now) + rate.interval * count;
  }

 private:
  Time paid_until_ = Time::min();
};

}  // namespace mazechase::wire
