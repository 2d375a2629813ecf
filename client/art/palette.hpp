#pragma once

#include <array>
#include <optional>

#include "client/art/ghost_art.hpp"
#include "client/ui/theme.hpp"

namespace mazechase::view {

inline constexpr Colour kFood = Colour::hex(0xffe9c4);
inline constexpr Colour kDoor = Colour::hex(0xc98bd9);
inline constexpr Colour kFright = Colour::hex(0x5c7cff);

struct Palette {
  std::array<std::uint32_t, sim::kMaxSeats> seats;
  std::optional<Colour> all_ghosts;  // else each kind has its own

  [[nodiscard]] Colour of(sim::Seat seat) const { return Colour::hex(seats[sim::index(seat)]); }
  [[nodiscard]] Colour of(sim::GhostKind kind) const { return all_ghosts.value_or(art_of(kind).colour); }
};

inline constexpr Palette kBrightPalette{
    {0xffd35c, 0x5ce1ff, 0x9df06a, 0xff9edb, 0xffa14f, 0xb9a0ff, 0xf4f6ff, 0x3fe0b0}, std::nullopt};

// After Okabe and Ito's colours, which stay apart under the common kinds of colour blindness. The runners need
// all eight, so the ghosts are grey, and are told by their shapes.
inline constexpr Palette kColourBlindPalette{
    {0xf0e442, 0x56b4e9, 0xffffff, 0xcc79a7, 0xe69f00, 0x2f7fe0, 0x00b585, 0xe0660f}, Colour::hex(0x9fb0b4)};

}  // namespace mazechase::view
