#pragma once

#include "server/core/mazes/maze_budget.hpp"
#include "server/core/mazes/setup_shelf.hpp"
#include "server/core/mazes/workshop.hpp"

namespace mazechase::server {

// Where all rooms get their mazes from.
struct MazeSupply {
  SetupShelf shelf;
  MazeBudget budget;
  Workshop* workshop = nullptr;  // without one, a maze is prepared on the spot
};

}  // namespace mazechase::server
