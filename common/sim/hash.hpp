#pragma once

#include <cstdint>
#include <string>

#include "common/sim/state.hpp"

namespace mazechase::sim {

enum class Hash : std::uint64_t {};

// The layout is in docs/protocol.md. Fields at zero are left out, so a new field changes no old hash.
Hash hash_of(const State& state);

// 16 hex digits.
std::string to_string(Hash hash);

}  // namespace mazechase::sim
