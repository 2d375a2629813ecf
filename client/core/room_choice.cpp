#include "client/core/room_choice.hpp"

#include "common/protocol/address.hpp"

namespace mazechase::client {

const wire::RoomSummary* best_open_room(std::span<const wire::RoomSummary> rooms) {
  const auto appeal = [](const wire::RoomSummary& room) { return std::pair(!room.playing, room.players); };
  const wire::RoomSummary* best = nullptr;
  for (const wire::RoomSummary& room : rooms) {
    if (room.locked || room.players >= sim::kMaxSeats) continue;
    if (best == nullptr || appeal(room) > appeal(*best)) best = &room;
  }
  return best;
}

std::string unused_room_name(std::span<const wire::RoomSummary> rooms) {
  std::string name(wire::kDefaultRoom);
  const auto has_the_name = [&](const wire::RoomSummary& room) { return wire::room_key(room.name) == name; };
  for (int number = 2; std::any_of(rooms.begin(), rooms.end(), has_the_name); ++number)
    name = "room-" + std::to_string(number);
  return name;
}

std::string random_word(wire::Entropy& entropy, std::size_t length) {
  constexpr std::string_view kLetters = "abcdefghijkmnpqrstuvwxyz23456789";
  std::string word;
  while (word.size() < length) word += kLetters[entropy.draw<std::uint8_t>() % kLetters.size()];
  return word;
}

}  // namespace mazechase::client
