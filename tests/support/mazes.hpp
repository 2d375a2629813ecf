// Mazes made to order.
#pragma once

#include <string>

namespace mazechase::test {

inline const std::string kRingMaze =
    "###########\n"
    "#o.......o#\n"
    "#.###-###.#\n"
    "#.#CAFD_#.#\n"
    "#.#######.#\n"
    "#....P....#\n"
    "###########\n";

// One wall all round, and dots. At 64 it is the costliest kind of maze to prepare.
inline std::string open_field(int side) {
  const std::string wall = std::string(side, '#') + '\n';
  std::string text = wall;
  for (int row = 2; row < side; ++row) text += '#' + std::string(side - 2, '.') + "#\n";
  return text + wall;
}

inline const std::string kTrapForClassicGhosts =
    "###########\n"
    "#....P....#\n"
    "#.#######.#\n"
    "#.#CAFD_#.#\n"
    "#.#_____#.#\n"
    "#.##--###.#\n"
    "#.........#\n"
    "###########\n";

}  // namespace mazechase::test
