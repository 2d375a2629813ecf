// What becomes of a player who is away. The server enforces it, and a client plans by it.
#pragma once

#include "common/protocol/frame.hpp"

namespace mazechase::wire {

// A silent client's seats wait this long for it. A person's wait on until the match ends, unless a newcomer needs one.
inline constexpr std::chrono::seconds kSeatHeld{60};

// But a room to which no player is connected does not wait for ever.
inline constexpr std::chrono::seconds kEmptyRoomHeld{600};

// A client goes on trying for a little longer, since the two do not notice the silence at the same moment.
inline constexpr std::chrono::seconds kSeatWorthTrying = kSeatHeld + std::chrono::seconds(5);

}  // namespace mazechase::wire
