// The scores to beat in rush.
#pragma once

#include <string_view>

#include "common/sim/setup.hpp"
#include "common/sim/state.hpp"

namespace mazechase::maze {

enum class Medal : std::uint8_t { bronze, silver, gold };

inline constexpr std::array kMedals{Medal::bronze, Medal::silver, Medal::gold};

std::string_view name_of(Medal medal);

inline constexpr int kStars = 3;

struct Medals {
  std::array<std::uint32_t, kMedals.size()> points{};  // rising

  [[nodiscard]] std::uint32_t needed_for(Medal medal) const { return points[static_cast<std::size_t>(medal)]; }
  [[nodiscard]] std::optional<Medal> earned_by(std::uint32_t score) const;
  [[nodiscard]] std::optional<Medal> next_after(std::uint32_t score) const;

  // Stars, from 1, are the steps on the way to bronze. The first takes a little more than steering at random.
  [[nodiscard]] std::uint32_t needed_for_star(int star) const;
  [[nodiscard]] int stars_for(std::uint32_t score) const;

  bool operator==(const Medals&) const = default;
};

// About what easy, normal and hard bots score as a team of that size, on the maze that it is dealt. For a built-in
// maze that was measured, and for any other it is an estimate. Nothing in a mode without medals.
std::optional<Medals> medals_for(const sim::Setup& setup, int players);

// For a match under way, whose maze is settled. `players` counts those who have left too, since their points stay.
std::optional<Medals> medals_for(const sim::Setup& setup, const sim::State& state, int players);

}  // namespace mazechase::maze
