#include "server/core/registry.hpp"

#include "common/base/ensure.hpp"
#include "common/base/ranges.hpp"

namespace mazechase::server {

Client& Registry::add_client(const Arrival& arrival) {
  auto id = services_.io.entropy.draw<wire::SessionId>();
  while (clients_.contains(id)) id = services_.io.entropy.draw<wire::SessionId>();
  const bool is_new_key = by_client_key_.emplace(arrival.client_key, id).second;
  ensure(is_new_key, "a client's key has one session");
  Client& client = *clients_.emplace(id, std::make_unique<Client>(id, arrival, services_.io)).first->second;
  ++everyone_.sessions;
  ++by_origin_[client.session.origin()].sessions;
  return client;
}

void Registry::count_as_admitted(Client& client) {
  ensure(client.standing == Client::Standing::new_arrival, "a client is admitted once");
  client.standing = Client::Standing::admitted;
  ++everyone_.clients;
  ++by_origin_[client.session.origin()].clients;
}

void Registry::part(Client& client, Room::Seats seats, std::string_view why) {
  ensure(client.session.is_closed(), "a session is closed before its client parts");
  if (client.standing == Client::Standing::gone) return;
  if (client.room != nullptr) {
    services_.journal.info("left", {{"room", client.room->name()}, {"name", client.session.name()}, {"why", why}});
    client.room->dismiss(client.session, seats);
    client.room = nullptr;
  }
  for (Headcount* count : {&everyone_, &by_origin_[client.session.origin()]}) {
    --count->sessions;
    if (client.standing == Client::Standing::admitted) --count->clients;
    ensure(0 <= count->clients && count->clients <= count->sessions, "every client is counted once");
  }
  if (by_origin_[client.session.origin()].sessions == 0) by_origin_.erase(client.session.origin());
  client.standing = Client::Standing::gone;
}

void Registry::forget_the_departed() {
  constexpr std::chrono::seconds kLinger{2};
  for (auto next = clients_.begin(); next != clients_.end();) {
    const auto entry = next++;
    const Client& client = *entry->second;
    if (client.standing != Client::Standing::gone || services_.io.now - client.session.closed_at() <= kLinger) continue;
    by_client_key_.erase(client.session.client_key());
    clients_.erase(entry);
  }
}

Client* Registry::find_client(wire::SessionId id) {
  const auto found = clients_.find(id);
  return found == clients_.end() ? nullptr : found->second.get();
}

Client* Registry::find_client(const wire::PublicKey& key) {
  const auto found = by_client_key_.find(key);
  return found == by_client_key_.end() ? nullptr : find_client(found->second);
}

Headcount Registry::from(const wire::Host& origin) const {
  const auto found = by_origin_.find(origin);
  return found == by_origin_.end() ? Headcount() : found->second;
}

int Registry::absentees_from(const wire::Host& origin) const {
  int count = 0;
  for (const auto& [key, room] : rooms_) count += room.seating().absentees_from(origin);
  return count;
}

Room& Registry::open_room(const RoomOptions& options, const wire::RoomSettings& settings) {
  const std::string key = wire::room_key(options.name);
  const auto [entry, is_new] = rooms_.try_emplace(key, options, settings, services_);
  Room& room = entry->second;
  ensure(is_new, "a room is opened once");
  const auto is_shorter = [](const auto& one, const auto& other) { return one.size() < other.size(); };
  ranges::min_element(slices_, is_shorter)->push_back(&room);
  ++services_.io.counters.rooms_opened;
  services_.journal.info("room_opened", {{"room", room.name()}, {"locked", room.password().empty() ? "no" : "yes"}});
  return room;
}

void Registry::close_room(Room& room, const wire::Refusal& goodbye) {
  room.close(goodbye);
  while (!room.audience().empty())
    part(*clients_.at(room.audience().back().session->id()), Room::Seats::hold, goodbye.text);
  services_.journal.info("room_closed", {{"room", room.name()}});
  for (std::vector<Room*>& slice : slices_) std::erase(slice, &room);
  rooms_.erase(wire::room_key(room.name()));
}

void Registry::close_every_room(const wire::Refusal& goodbye) {
  while (!rooms_.empty()) close_room(rooms_.begin()->second, goodbye);
}

Room* Registry::find_room(const std::string& name) {
  const auto found = rooms_.find(wire::room_key(name));
  return found == rooms_.end() ? nullptr : &found->second;
}

}  // namespace mazechase::server
