#pragma once

#include <array>
#include <optional>

#include "common/protocol/frame.hpp"

namespace mazechase::client {

// Maps local time to a room's frames, from samples of "at this time it was that frame". It keeps to one edge of the
// samples' jitter, and glides to a new estimate, so that what is drawn by it never jumps.
class FrameClock {
 public:
  enum class Edge : std::int8_t { behind = -1, ahead = 1 };

  explicit FrameClock(Edge edge) : sign_(static_cast<int>(edge)) {}

  void sample(wire::Time time, wire::Frame frame, wire::Time now);

  // In frames, with a fraction.
  [[nodiscard]] std::optional<double> read(wire::Time now) const;

 private:
  static constexpr std::size_t kSamples = 96;

  [[nodiscard]] double offset_at(wire::Time now) const;

  double sign_;
  wire::Time origin_;
  std::array<double, kSamples> samples_{};  // offsets times the sign, so that larger is always safer
  std::size_t count_ = 0;
  double target_ = 0;
  double offset_ = 0;  // as it was at `steered_`
  wire::Time steered_;
};

}  // namespace mazechase::client
