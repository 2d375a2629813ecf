// A maze from a room's owner: its pieces, its time in the workshop, and its becoming the room's.
#include <fmt/format.h>

#include "common/base/input_error.hpp"
#include "common/maze/reader.hpp"
#include "server/core/room.hpp"

namespace mazechase::server {
namespace {

constexpr const char* kNoRoom = "The server has no room for that maze now. Try a smaller one, or try again later.";

}  // namespace

std::shared_ptr<const PreparedSetup> Room::find_setup(const wire::RoomSettings& settings, Context& context,
                                                      Lights lights) {
  if (brought_ && settings.maze == brought_->name()) return brought_->find(settings, lights, context.shelf);
  return context.shelf.find(settings, lights);
}

Room::Denial Room::may_send_maze(const Session& session, std::size_t bytes, Context& context) const {
  if (!context.config.takes_mazes) return "This server's host has turned players' own mazes off.";
  if (Denial denial = needs_owner(session)) return denial;
  if (bytes > maze::kMaxMazeFileBytes) return "That maze is larger than the limit of 64 KiB.";
  if (delivery_ && delivery_->order) return "The last maze is still being prepared.";
  const bool is_the_host = context.config.is_in_a_game && session.origin() == wire::Host::v4(127, 0, 0, 1);
  if (!is_the_host && !context.maze_budget.spend(session.origin(), context.now))
    return "That is too many mazes in a row. Wait ten seconds.";
  return std::nullopt;
}

Room::Denial Room::on(Session& session, const wire::MazePiece& request, Context& context) {
  if (request.offset == 0) {
    if (Denial denial = may_send_maze(session, request.size, context)) return denial;
    delivery_ = std::make_unique<Delivery>(Delivery{session.id(), session.origin(), request.size});
  }
  // The rest of a maze that was denied needs no answer of its own.
  if (!delivery_ || delivery_->order || delivery_->sender != session.id()) return std::nullopt;
  if (request.offset != delivery_->file.size() || request.size != delivery_->size) {
    delivery_.reset();
    return "The pieces of that maze do not fit together.";
  }
  delivery_->file += request.data;
  if (delivery_->file.size() < request.size) return std::nullopt;

  delivery_->order = std::make_shared<MazeOrder>(request.name, std::exchange(delivery_->file, {}));
  if (context.workshop == nullptr) {
    delivery_->order->carry_out();
  } else if (!context.workshop->take(delivery_->order)) {
    delivery_.reset();
    return kNoRoom;
  }
  return std::nullopt;
}

void Room::collect_maze(Context& context) {
  const MazeOrder::Outcome* const outcome = delivery_->order ? delivery_->order->outcome() : nullptr;
  if (outcome == nullptr) return;
  const std::unique_ptr<Delivery> delivery = std::move(delivery_);
  const Denial denial = adopt_maze(*outcome, delivery->origin, context);
  for (const Broadcaster::Listener& listener : audience()) {
    if (denial && listener.session->id() == delivery->sender) listener.session->deny(*denial, context);
  }
}

Room::Denial Room::adopt_maze(const MazeOrder::Outcome& outcome, const wire::Host& origin, Context& context) {
  if (!outcome.maze) return fmt::format("That maze cannot be played: {}.", outcome.failure);
  if (!is_between_matches()) return "The match had started before that maze was ready.";
  MazeBudget::Permit permit = context.maze_budget.reserve(origin, outcome.maze->open_cells().size());
  if (!permit) return kNoRoom;
  std::unique_ptr<BroughtMaze> earlier = std::exchange(brought_, std::make_unique<BroughtMaze>(outcome, permit));
  if (Denial denial = configure({.maze = brought_->name()}, context)) {
    brought_ = std::move(earlier);
    return denial;
  }
  seating_.set_ready(seating_.clients(), false);  // its name may be that of the last
  context.journal.info("maze_brought", {{"room", name()}, {"maze", brought_->name()}});
  return std::nullopt;
}

}  // namespace mazechase::server
