#pragma once

#include "server/core/mazes/maze_budget.hpp"
#include "server/core/mazes/setup_shelf.hpp"
#include "server/core/mazes/workshop.hpp"

namespace mazechase::server {

// A maze that a room's owner has sent. Only that room plays it.
class BroughtMaze {
 public:
  BroughtMaze(MazeOrder::Outcome outcome, MazeBudget::Permit permit)
      : outcome_(std::move(outcome)), permit_(std::move(permit)) {}

  [[nodiscard]] const std::string& name() const { return outcome_.maze->name(); }

  // As SetupShelf::find(), whatever maze the settings name.
  std::shared_ptr<const PreparedSetup> find(const wire::RoomSettings& settings, SetupShelf& shelf);

 private:
  MazeOrder::Outcome outcome_;
  MazeBudget::Permit permit_;
  wire::RoomSettings made_for_;
  std::shared_ptr<const PreparedSetup> prepared_;  // the last that was asked for
};

}  // namespace mazechase::server
