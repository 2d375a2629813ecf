// Where the parts of a match's picture go. The board gets all that the others can spare.
#pragma once

#include "client/match/board/camera.hpp"

namespace mazechase::view {

struct Arrangement {
  BoardPlace board;
  Box scores;
  Box progress;
  Box corner;
  Box notice;  // for what the player is told; none where a side panel has to lend the room
  Box map;     // none while the board shows the whole maze
  Box aside;   // the scores' room and all that is free around it
  int chip_columns = 1;
  float chip_height = 0;
};

struct Parts {
  const sim::Maze& maze;
  Camera::Wish wish;
  int chips = 0;
  bool talks = false;  // then the corner has a second button, and the phrases need room
};

Arrangement arrange(const Canvas& canvas, Box area, const Parts& parts, Camera& camera);

}  // namespace mazechase::view
