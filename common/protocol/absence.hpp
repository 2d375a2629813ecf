// What becomes of a player who is away. The server enforces it, and a client plans by it.
#pragma once

#include "common/protocol/frame.hpp"

namespace mazechase::wire {

// A silent client's seats wait this long for it.
inline constexpr std::chrono::seconds kSeatHeld{60};

// A client goes on trying for a little longer, since the two do not notice the silence at the same moment.
inline constexpr std::chrono::seconds kSeatWorthTrying = kSeatHeld + std::chrono::seconds(5);

}  // namespace mazechase::wire
