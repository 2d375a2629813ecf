#pragma once

#include "client/screens/editor/maze_tiles.hpp"
#include "client/session/room_model.hpp"

namespace mazechase::view {

// The lobby's page of mazes. The owner picks one, or brings one; anyone can keep one that was brought.
class MazePage {
 public:
  // False once it is to close.
  bool run(Pass& pass, const RoomModel& room);

 private:
  Element own_mazes(Pass& pass, const RoomModel& room);
  Element servers_mazes(Pass& pass, const RoomModel& room);

  // Which of My mazes the room has, as its file now stands. Empty if none.
  static std::string brought_maze(const Pass& pass, const RoomModel& room);
  void return_from_editor(const Pass& pass, const RoomModel& room);

  MazeTiles tiles_;
  std::optional<std::string> brought_;
  bool is_editing_ = false;
  bool has_chosen_ = false;
};

}  // namespace mazechase::view
