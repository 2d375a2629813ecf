// The server's clients and rooms, and which client is in which room. It keeps the books, and decides nothing.
#pragma once

#include <boost/unordered/unordered_flat_map.hpp>
#include <map>

#include "common/protocol/links/address.hpp"
#include "server/core/room/room.hpp"

namespace mazechase::server {

// Rooms are spread over slices of the tick, which spreads the load and the answers that it brings.
inline constexpr std::size_t kSlices = 4;

struct Client {
  enum class Standing : std::uint8_t { new_arrival, admitted, gone };

  Client(wire::SessionId id, const Arrival& arrival, SessionIo& io) : session(id, arrival, io), since(io.now) {}

  Room* room = nullptr;
  Session session;
  Standing standing = Standing::new_arrival;
  wire::Time since;
  wire::Allowance listings;
  bool awaits_list = false;  // it asked sooner than it may be answered
};

struct Headcount {
  int sessions = 0;
  int clients = 0;  // those that were admitted
};

class Registry {
 public:
  using Rooms = std::map<std::string, Room>;  // by wire::room_key()

  explicit Registry(const RoomServices& services) : services_(services) {}

  Client& add_client(const Arrival& arrival);
  void count_as_admitted(Client& client);
  // Its session has been closed. Takes it out of its room and off the counts, once.
  void part(Client& client, Room::Seats seats, std::string_view why);
  // A client that has parted is kept for a moment, to answer it if its goodbye was lost.
  void forget_the_departed();

  Client* find_client(wire::SessionId id);
  Client* find_client(const wire::PublicKey& key);

  template <class Visit>
  void for_each_client(Visit visit) {
    for (const auto& entry : clients_) visit(*entry.second);
  }

  // Throws InputError for settings that are not on offer.
  Room& open_room(const RoomOptions& options, const wire::RoomSettings& settings);
  void close_room(Room& room, const wire::Refusal& goodbye);
  void close_every_room(const wire::Refusal& goodbye);
  Room* find_room(const std::string& name);

  [[nodiscard]] const Rooms& rooms() const { return rooms_; }
  [[nodiscard]] const std::vector<Room*>& slice(std::size_t index) const { return slices_[index]; }
  [[nodiscard]] bool is_empty() const { return clients_.empty() && rooms_.empty(); }
  [[nodiscard]] Headcount everyone() const { return everyone_; }
  [[nodiscard]] Headcount from(const wire::Host& origin) const;
  // Clients of that address that are gone, or have moved, and whose seats still count against it.
  [[nodiscard]] int absentees_from(const wire::Host& origin) const;

 private:
  const RoomServices& services_;
  // The server draws the ids, so nobody can aim at a bucket.
  boost::unordered_flat_map<wire::SessionId, std::unique_ptr<Client>> clients_;
  std::map<wire::PublicKey, wire::SessionId> by_client_key_;
  Headcount everyone_;
  std::map<wire::Host, Headcount> by_origin_;
  Rooms rooms_;
  std::array<std::vector<Room*>, kSlices> slices_;
};

}  // namespace mazechase::server
