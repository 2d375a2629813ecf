#include "client/core/room_choice.hpp"

namespace mazechase::client {

const wire::RoomSummary* best_open_room(std::span<const wire::RoomSummary> rooms) {
  const auto appeal = [](const wire::RoomSummary& room) { return std::pair(!room.playing, room.players); };
  const wire::RoomSummary* best = nullptr;
  for (const wire::RoomSummary& room : rooms) {
    if (room.players >= sim::kMaxSeats || room.record_run) continue;
    if (best == nullptr || appeal(room) > appeal(*best)) best = &room;
  }
  return best;
}

}  // namespace mazechase::client
