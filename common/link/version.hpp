// The protocol grows by new fields, so its version changes only with a handshake or a seal that is not the same.
#pragma once

#include <cstdint>

namespace mazechase::wire {

inline constexpr std::uint32_t kVersion = 2;

// Those that a client offers.
struct Versions {
  std::uint32_t oldest = kVersion;
  std::uint32_t newest = kVersion;

  [[nodiscard]] constexpr bool has(std::uint32_t version) const { return oldest <= version && version <= newest; }
};

}  // namespace mazechase::wire
