// What runners leave behind for hunters in the dark: footprints, and gaps in the food.
#pragma once

#include "common/sim/types.hpp"

namespace mazechase::sim {

// A cell that a runner passed, and the way that it went. Zero is no footprint.
struct Footprint {
  std::uint16_t code = 0;

  static constexpr Footprint at(int cell, Direction heading) {
    return {static_cast<std::uint16_t>(cell * 4 + static_cast<int>(heading))};
  }

  constexpr auto operator<=>(const Footprint&) const = default;
  constexpr explicit operator bool() const { return code != 0; }
  [[nodiscard]] constexpr int cell() const { return (code - 1) / 4; }
  [[nodiscard]] constexpr Direction heading() const { return kDirections[(code - 1) % 4]; }
};

inline constexpr int kTrailStepTicks = 16;
inline constexpr int kTrailSteps = 10;
inline constexpr int kTrailLanes = 2;  // as many as can run at once
inline constexpr int kTrailTicks = kTrailSteps * kTrailStepTicks;

// A ring of steps, each with a footprint for each runner. The clock says which is the newest, so none ever moves.
using Trail = std::array<Footprint, std::size_t{kTrailSteps} * kTrailLanes>;

// Ticks since the footprint in that place of the trail was made.
constexpr int footprint_age(Tick now, int place) {
  return static_cast<int>((now.count + kTrailTicks - place / kTrailLanes * kTrailStepTicks) % kTrailTicks);
}

// Which dots the hunters last saw eaten. It has a fixed size, since every copy of a state carries it: in a maze with
// more dots than it has bits, a few that follow each other are remembered as one.
class FoodMemory {
 public:
  bool operator==(const FoodMemory&) const = default;

  // Both take a dot's number, and how many the maze has.
  [[nodiscard]] bool is_gone(int dot, int dots) const {
    const int bit = bit_of(dot, dots);
    return ((words_[bit / 32] >> (bit % 32)) & 1) != 0;
  }
  void note(int dot, int dots, bool gone) {
    const int bit = bit_of(dot, dots);
    if (is_gone(dot, dots) != gone) words_[bit / 32] ^= std::uint32_t{1} << (bit % 32);
  }

 private:
  static constexpr int kBits = 640;

  static int bit_of(int dot, int dots) { return dots <= kBits ? dot : dot * kBits / dots; }

  std::array<std::uint32_t, kBits / 32> words_{};
};

}  // namespace mazechase::sim
