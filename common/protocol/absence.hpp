// What becomes of a player who is away. The server enforces it, and a client plans by it.
#pragma once

#include "common/protocol/frame.hpp"

namespace mazechase::wire {

// A silent client's seats wait this long for it.
inline constexpr std::chrono::seconds kSeatHeld{60};

// A client goes on trying for a little longer, since the two do not notice the silence at the same moment.
inline constexpr std::chrono::seconds kSeatWorthTrying = kSeatHeld + std::chrono::seconds(5);

// How long a bot has stood in for one player, in one match.
class StandInTime {
 public:
  void add(std::int64_t ticks) { ticks_ += ticks; }

  // Whether the score is still the player's own, and may count as a best score.
  [[nodiscard]] bool is_forgiven() const { return ticks_ <= kForgivenTicks; }

 private:
  static constexpr int kForgivenTicks = 5 * sim::kTicksPerSecond;

  std::int64_t ticks_ = 0;
};

}  // namespace mazechase::wire
