#pragma once

#include <array>

#include "client/view/ghost_art.hpp"
#include "common/sim/maze.hpp"

namespace mazechase::view {

inline constexpr Colour kNight = Colour::hex(0x0a0c1f);
inline constexpr Colour kCard = Colour::hex(0x131738);
inline constexpr Colour kControl = Colour::hex(0x1e2452);
inline constexpr Colour kRule = Colour::hex(0x323a78);
inline constexpr Colour kInk = Colour::hex(0xeef0ff);
inline constexpr Colour kDim = Colour::hex(0x99a1cf);
inline constexpr Colour kGold = Colour::hex(0xffd35c);
inline constexpr Colour kSky = Colour::hex(0x58c7ff);
inline constexpr Colour kGood = Colour::hex(0x6be3a4);
inline constexpr Colour kBad = Colour::hex(0xff6b7a);
inline constexpr Colour kFood = Colour::hex(0xffe9c4);
inline constexpr Colour kFright = Colour::hex(0x5c7cff);

struct Palette {
  std::array<std::uint32_t, sim::kMaxSeats> seats;
  Colour GhostArt::*ghosts;

  [[nodiscard]] Colour of(sim::Seat seat) const { return Colour::hex(seats[sim::index(seat)]); }
  [[nodiscard]] Colour of(sim::GhostKind kind) const { return art_of(kind).*ghosts; }
};

inline constexpr Palette kBrightPalette{
    {0xffd35c, 0x5ce1ff, 0x9df06a, 0xff9edb, 0xffa14f, 0xb9a0ff, 0xf4f6ff, 0x3fe0b0}, &GhostArt::bright};

// After Okabe and Ito's colours, which stay apart under the common kinds of colour blindness.
inline constexpr Palette kColourBlindPalette{
    {0xf0e442, 0x56b4e9, 0xffffff, 0xcc79a7, 0xe69f00, 0x2f7fe0, 0x00b585, 0xe0660f}, &GhostArt::colour_blind};

inline Colour wall_colour(const sim::Maze& maze) {
  constexpr std::array<std::pair<std::string_view, std::uint32_t>, 6> kWalls{{{"orchard", 0x3cc47c},
                                                                              {"harbour", 0x22b8d8},
                                                                              {"foundry", 0xf07850},
                                                                              {"garden", 0x22c4a8},
                                                                              {"plaza", 0x8f6bff},
                                                                              {"citadel", 0xe0609a}}};
  const auto* const own = std::ranges::find(kWalls, maze.name(), [](const auto& entry) { return entry.first; });
  return Colour::hex(own == kWalls.end() ? 0x3d8bff : own->second);
}

}  // namespace mazechase::view
