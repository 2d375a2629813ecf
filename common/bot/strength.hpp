#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace mazechase::bot {

enum class Strength : std::uint8_t { easy, normal, hard };

inline constexpr std::array<std::string_view, 3> kStrengthNames{"easy", "normal", "hard"};

constexpr std::string_view name_of(Strength strength) { return kStrengthNames[static_cast<std::size_t>(strength)]; }

constexpr std::optional<Strength> strength_named(std::string_view name) {
  for (std::size_t i = 0; i < kStrengthNames.size(); ++i) {
    if (kStrengthNames[i] == name) return static_cast<Strength>(i);
  }
  return std::nullopt;
}

}  // namespace mazechase::bot
