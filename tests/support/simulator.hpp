#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace mazechase::test {

// Faults outside the network, to show that the checks can fail.
enum class Plant : std::uint8_t { nothing, wrong_state, lost_replay_record, line_never_heals };

// One seed picks the clients, their lines and what befalls them. Throughout, every state that a client accepts must be
// the server's for that frame, and nothing may be drawn in a wall. Then the network heals: all must converge, and every
// replay must verify. Returns what went wrong, with the seed.
std::optional<std::string> simulate(std::uint64_t seed, Plant plant = Plant::nothing);

}  // namespace mazechase::test
