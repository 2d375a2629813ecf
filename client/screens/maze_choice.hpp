#pragma once

#include "client/screens/maze_tiles.hpp"
#include "client/screens/stay.hpp"

namespace mazechase::view {

// The lobby's page of mazes. The owner picks one, or brings one; anyone can keep one that was brought.
class MazeChoice {
 public:
  // False once it is to close.
  bool run(Pass& pass, const Stay& stay);

 private:
  void list_own(Pass& pass, const Stay& stay, Box& area);
  void list_the_servers(Pass& pass, const Stay& stay, Box& area);

  MazeTiles tiles_;
  std::function<void()> choice_;
};

}  // namespace mazechase::view
