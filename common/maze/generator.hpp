#pragma once

#include <cstdint>
#include <string>

namespace mazechase::maze {

inline constexpr int kMinGeneratedWidth = 18;
inline constexpr int kMinGeneratedHeight = 15;

// The text of a mirrored maze with a pen, tunnels, pellets, eight pads and no dead end.
std::string generate_maze(std::uint64_t seed, int width, int height);

}  // namespace mazechase::maze
