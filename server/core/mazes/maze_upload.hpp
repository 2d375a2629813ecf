// A maze on its way from a room's owner: first its pieces, and then its time in the workshop.
#pragma once

#include <memory>
#include <optional>

#include "common/link/datagram.hpp"
#include "common/link/seal.hpp"
#include "common/protocol/words/words.hpp"
#include "server/core/mazes/workshop.hpp"

namespace mazechase::server {

class MazeUpload {
 public:
  MazeUpload(wire::SessionId sender, const wire::Host& origin, std::size_t size)
      : sender_(sender), origin_(origin), size_(size) {}

  // After a denial it is of no further use. Without a workshop, the maze is prepared on the spot.
  std::optional<wire::Denial> add(const wire::MazePiece& piece, Workshop* workshop);

  [[nodiscard]] wire::SessionId sender() const { return sender_; }
  [[nodiscard]] const wire::Host& origin() const { return origin_; }
  [[nodiscard]] bool is_whole() const { return order_ != nullptr; }
  // Null until the maze has been prepared.
  [[nodiscard]] const MazeOrder::Outcome* outcome() const { return order_ ? order_->outcome() : nullptr; }

 private:
  wire::SessionId sender_;
  wire::Host origin_;
  std::size_t size_;
  std::string file_;  // so far
  std::shared_ptr<MazeOrder> order_;
};

}  // namespace mazechase::server
