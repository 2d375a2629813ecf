#pragma once

#include "common/link/time.hpp"

namespace mazechase::wire {

// One end's estimate of the round trip. It is RFC 6298's smoothed one: the first sample as it is, then an eighth of
// each difference.
class RoundTrip {
 public:
  void add(Duration sample) { smoothed_ += smoothed_ == Duration{} ? sample : (sample - smoothed_) / 8; }

  // Zero until the first sample.
  [[nodiscard]] Duration smoothed() const { return smoothed_; }

  // How long a fragment waits for its acknowledgement. The floor covers a peer that sends ten packets a second.
  [[nodiscard]] Duration resend_after() const {
    return std::max<Duration>(smoothed_ * 3 / 2, std::chrono::milliseconds(120));
  }

 private:
  Duration smoothed_{};
};

}  // namespace mazechase::wire
