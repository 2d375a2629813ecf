#include "server/core/gate/room_list.hpp"

#include "common/base/sorting.hpp"

namespace mazechase::server {
namespace {

// A list that has to be cut loses the last of these first.
enum class Prominence : std::uint8_t { main, public_room, has_a_seat, full };

Prominence prominence_of(const std::string& key, const Room& room) {
  if (key == wire::kDefaultRoom) return Prominence::main;
  if (room.is_public()) return Prominence::public_room;
  return room.seating().clients() == sim::kAllSeats ? Prominence::full : Prominence::has_a_seat;
}

// "main", or else "room-2", "room-3" and so on.
std::string free_name(const Registry::Rooms& rooms) {
  std::string name(wire::kDefaultRoom);
  for (int number = 2; rooms.contains(name); ++number) name = "room-" + std::to_string(number);
  return name;
}

}  // namespace

wire::RoomList room_list_for(const Session& session, const Registry::Rooms& rooms, const CoreConfig& config) {
  using Candidate = std::pair<Prominence, const Room*>;
  std::vector<Candidate> candidates;
  for (const auto& [key, room] : rooms) {
    if (room.password().empty() && !room.is_a_daily_run() && !room.keeps_out(session))
      candidates.emplace_back(prominence_of(key, room), &room);
  }
  sort_stably(candidates, std::less<>(), &Candidate::first);

  wire::RoomList list{.one_room = config.is_in_a_game};
  if (!list.one_room) list.free_name = free_name(rooms);
  for (const auto& [prominence, room] : candidates) {
    if (list.rooms.size() < wire::kMaxListedRooms) {
      list.rooms.push_back(room->summary());
    } else {
      ++list.left_out;
    }
  }
  return list;
}

}  // namespace mazechase::server
