#include "client/core/frame_clock.hpp"

#include <cmath>
#include <functional>

namespace mazechase::client {
namespace {

constexpr double kJumpFrames = 15;  // further off than this, gliding would take too long
constexpr double kHurry = 0.1;      // towards safety, in frames per frame
constexpr double kEase = 0.02;  // back from it; any slower, and one hiccup would cost a minute of needless prediction

double in_frames(wire::Duration duration) {
  return std::chrono::duration<double>(duration).count() * sim::kTicksPerSecond;
}

}  // namespace

void FrameClock::sample(wire::Time time, wire::Frame frame, wire::Time now) {
  if (count_ == 0) origin_ = time;
  const double offset = sign_ * (frame.count - in_frames(time - origin_));
  // Samples from before a stall would hold the clock back for seconds.
  if (offset < target_ - kJumpFrames) count_ = 0;
  samples_[count_++ % kSamples] = offset;

  // Not quite the edge: one slow packet should not cost everyone's next seconds.
  const std::size_t held = std::min(count_, kSamples);
  std::array<double, 3> worst{};
  std::partial_sort_copy(samples_.begin(), samples_.begin() + static_cast<std::ptrdiff_t>(held), worst.begin(),
                         worst.end(), std::greater());
  const double target = worst[held / (kSamples / 2)];

  offset_ = count_ == 1 || std::abs(target - offset_) > kJumpFrames ? target : offset_at(now);
  target_ = target;
  steered_ = now;
}

double FrameClock::offset_at(wire::Time now) const {
  const double elapsed = std::max(0.0, in_frames(now - steered_));
  return offset_ + std::clamp(target_ - offset_, -kEase * elapsed, kHurry * elapsed);
}

std::optional<double> FrameClock::read(wire::Time now) const {
  if (count_ == 0) return std::nullopt;
  return in_frames(now - origin_) + sign_ * offset_at(now);
}

}  // namespace mazechase::client
