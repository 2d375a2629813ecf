#include "server/core/mazes/maze_upload.hpp"

#include <utility>

namespace mazechase::server {

std::optional<wire::Denial> MazeUpload::add(const wire::MazePiece& piece, Workshop* workshop) {
  if (piece.offset != file_.size() || piece.size != size_) return wire::denial("maze_pieces");
  file_ += piece.data;
  if (file_.size() < size_) return std::nullopt;
  order_ = std::make_shared<MazeOrder>(piece.name, std::exchange(file_, {}));
  if (workshop == nullptr) {
    order_->carry_out();
  } else if (!workshop->take(order_)) {
    return wire::denial("no_room_for_maze");
  }
  return std::nullopt;
}

}  // namespace mazechase::server
