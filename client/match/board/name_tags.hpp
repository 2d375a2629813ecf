#pragma once

#include "client/match/board/board.hpp"

namespace mazechase::view {

// A label beside each player on the board: a name, or what the player has just said. None covers a ghost, a runner or
// another label, so in a crowd some are left out.
class NameTags {
 public:
  enum class Names : bool { hidden, shown };

  void draw(Canvas& canvas, const BoardPlace& place, const client::Picture& picture, const Cast& cast,
            const Palette& palette, Names names);

 private:
  std::optional<Box> find_room(sim::Seat seat, Vec size, Box actor, const std::vector<Box>& taken, Box within);

  sim::PerSeat<std::size_t> sides_{};  // a label keeps its side for as long as it can, or it would flicker
};

}  // namespace mazechase::view
