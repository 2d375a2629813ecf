// Which version of the protocol a session speaks. The handshake settles it, and each codec is told.
#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>

namespace mazechase::wire {

enum class Version : std::uint32_t { v1 = 1, v2 = 2 };

constexpr std::uint32_t number_of(Version version) { return static_cast<std::uint32_t>(version); }

// By default, those that this program speaks.
struct Versions {
  Version oldest = Version::v1;
  Version newest = Version::v2;

  [[nodiscard]] constexpr bool has(Version version) const { return oldest <= version && version <= newest; }
};

// The newest that both speak.
constexpr std::optional<Version> agree(Versions one, Versions other) {
  const Version newest = std::min(one.newest, other.newest);
  return one.has(newest) && other.has(newest) ? std::optional(newest) : std::nullopt;
}

}  // namespace mazechase::wire
