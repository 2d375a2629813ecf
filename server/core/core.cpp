#include "server/core/core.hpp"

namespace mazechase::server {
namespace {

using namespace std::chrono_literals;
using wire::Reason;

constexpr int kExchangesPerSlice = 2;
constexpr std::int64_t kSlicesPerSweep = 6 * Core::kSlices;
constexpr wire::Duration kSessionTimeout = 10s;
constexpr wire::Duration kJoinTimeout = 20s;
constexpr wire::Duration kLinger = 2s;  // to answer a client whose goodbye was lost
constexpr std::size_t kMaxBans = 4096;

// Exactly 1/240 s, so that deadlines never drift.
using SliceTime = std::chrono::duration<std::int64_t, std::ratio<1, sim::kTicksPerSecond * Core::kSlices>>;

wire::Refusal stopping() { return {Reason::shutdown, "The server is shutting down."}; }

}  // namespace

Core::Core(CoreConfig config, wire::Entropy entropy, wire::Outlet& outlet, Archive& archive, Journal& journal)
    : context_(std::move(config), entropy, outlet, archive, journal),
      gate_(context_),
      run_(context_.entropy.draw<wire::ServerRun>()),
      wrong_passwords_(wire::kWrongPasswordRate, context_.entropy),
      room_openings_({wire::Duration(16s) / std::max(context_.config.max_clients_per_ip, 16),
                      std::max(context_.config.max_clients_per_ip, 16)},
                     context_.entropy) {
  context_.shelf.find(context_.config.defaults);
}

void Core::receive(const wire::Path& from, std::string_view datagram, wire::Time now) {
  context_.now = now;
  ++context_.counters.datagrams_in;
  context_.counters.bytes_in += datagram.size();
  if (datagram.size() > wire::kMaxDatagramBytes) return context_.counters.count(Drop::oversized);
  wire::is_handshake(datagram) ? receive_handshake(from, datagram) : receive_sealed(from, datagram);
}

void Core::receive_sealed(const wire::Path& from, std::string_view datagram) {
  const auto envelope = wire::read_envelope(datagram);
  if (!envelope || !envelope->session) return context_.counters.count(Drop::malformed);
  const auto found = clients_.find(*envelope->session);
  if (found == clients_.end()) return context_.counters.count(Drop::unknown_session);
  Client& client = *found->second;
  const Session::Delivery delivery = client.session.receive(*envelope, from, context_);
  for (const std::string& request : delivery.requests) handle(client, request);
  if (delivery.leaving) {
    client.session.close({Reason::other, "You have left."}, context_);
    part(client, Room::Seats::release, "left");
  } else if (client.room == nullptr) {
    int budget = wire::Channel::kWindow;
    client.session.flush(budget, context_);
  }
}

void Core::handle(Client& client, std::string_view bytes) {
  if (client.session.is_closed()) return;
  auto request = wire::decode_request(bytes);
  const bool is_join = request && std::holds_alternative<wire::Join>(*request);
  const bool is_new = client.standing == Client::Standing::new_arrival;
  if (!request || is_join != is_new) {
    context_.counters.count(Drop::bad_value);
    if (is_new) return refuse(client, {Reason::bad_request, "The first request must be a valid join."});
    client.session.notify(wire::Denial{"That request is not valid."}, context_);
  } else if (std::holds_alternative<wire::Unknown>(*request)) {
    client.session.notify(wire::Denial{"The server does not know that request; it may be older than your game."},
                          context_);
  } else if (is_join) {
    join(client, std::get<wire::Join>(std::move(*request)));
  } else if (std::holds_alternative<wire::ListRooms>(*request)) {
    list_rooms(client);
  } else if (client.room != nullptr) {
    client.room->handle(client.session, *request, context_);
  }
}

std::optional<wire::Time> Core::advance(wire::Time now) {
  context_.now = now;
  if (clients_.empty() && rooms_.empty() && !gate_.has_callers()) return epoch_ = std::nullopt;
  if (!epoch_) {
    epoch_ = now;
    next_slice_ = 0;
  }
  const auto due = [&] { return *epoch_ + std::chrono::ceil<wire::Duration>(SliceTime(next_slice_)); };
  if (const std::int64_t skipped = (now - due()) / wire::kTickLength - kMaxCatchUpTicks; skipped > 0) {
    context_.counters.ticks_skipped += skipped;
    next_slice_ += skipped * static_cast<std::int64_t>(kSlices);
  }
  for (; due() <= now; ++next_slice_) {
    run_slice(next_slice_ % kSlices);
    if (next_slice_ % kSlicesPerSweep == 0) sweep();
  }
  return due();
}

void Core::run_slice(std::size_t slice) {
  std::vector<Room*>& rooms = slices_[slice];
  for (std::size_t i = rooms.size(); i-- > 0;) {
    Room& room = *rooms[i];
    if (i > 0) rooms[i - 1]->prefetch();
    room.tick(context_);
    if (room.is_deserted()) {
      close(room, {Reason::room_closed, "The room has closed, because its last player left."});
    } else if (context_.draining && !room.has_match()) {
      close(room, stopping());
    }
  }
  for (int exchange = 0; exchange < kExchangesPerSlice; ++exchange) {
    if (const auto caller = gate_.dequeue()) open_session(*caller);
  }
}

// Everything that need not happen on a particular tick.
void Core::sweep() {
  const wire::Time now = context_.now;
  boost::unordered::erase_if(clients_, [&](const auto& entry) {
    const Client& client = *entry.second;
    return client.standing == Client::Standing::gone && now - client.session.closed_at() > kLinger &&
           by_client_key_.erase(client.session.client_key()) > 0;
  });
  for (const auto& entry : clients_) {
    Client& client = *entry.second;
    Session& session = client.session;
    const bool never_joined = client.standing == Client::Standing::new_arrival && now - client.since > kJoinTimeout;
    if (never_joined || now - session.last_heard() > kSessionTimeout)
      session.close({Reason::other, "The connection timed out."}, context_);
    if (session.is_closed()) {
      part(client, Room::Seats::hold, session.parting_words());
    } else if (client.room == nullptr) {
      const bool waits = client.standing == Client::Standing::admitted && session.join.intent == wire::Intent::watch;
      if (waits && rooms_.contains(session.join.room)) enter(client);
      int budget = wire::Channel::kWindow;
      session.flush(budget, context_);
      session.keep_alive(context_);
    }
  }
}

// The session has been closed. Takes it out of its room and off the counts, once.
void Core::part(Client& client, Room::Seats seats, std::string_view why) {
  const Client::Standing standing = std::exchange(client.standing, Client::Standing::gone);
  if (standing == Client::Standing::gone) return;
  if (Room* const room = std::exchange(client.room, nullptr)) {
    context_.journal.info("left", {{"room", room->name()}, {"name", client.session.join.names.front()}, {"why", why}});
    room->dismiss(client.session, seats);
  }
  for (Headcount* count : {&everyone_, &by_origin_[client.origin]}) {
    --count->sessions;
    count->clients -= standing == Client::Standing::admitted ? 1 : 0;
  }
  if (by_origin_[client.origin].sessions == 0) by_origin_.erase(client.origin);
}

void Core::close(Room& room, const wire::Refusal& goodbye) {
  room.close(goodbye, context_);
  while (!room.audience().empty()) part(*clients_.at(room.audience().back()->id()), Room::Seats::hold, goodbye.text);
  context_.journal.info("room_closed", {{"room", room.name()}});
  for (std::vector<Room*>& slice : slices_) std::erase(slice, &room);
  rooms_.erase(rooms_.find(room.name()));
}

void Core::shut_down(wire::Time now) {
  context_.now = now;
  context_.draining = true;
  while (!rooms_.empty()) close(rooms_.begin()->second, stopping());
  for (auto& [id, client] : clients_) client->session.close(stopping(), context_);
}

void Core::expel(Client& client, std::string_view why) {
  client.session.close({Reason::removed, "The server's host removed you."}, context_);
  part(client, Room::Seats::release, why);
}

bool Core::kick(wire::SessionId session) {
  const auto found = clients_.find(session);
  if (found == clients_.end() || found->second->session.is_closed()) return false;
  expel(*found->second, "kicked");
  return true;
}

bool Core::ban(const wire::Host& host) {
  if (banned_.size() == kMaxBans) return false;
  banned_.insert(host.subscriber());
  for (auto& [id, client] : clients_) {
    if (client->session.path().remote.host.subscriber() == host.subscriber()) expel(*client, "banned");
  }
  return true;
}

bool Core::close_room(const std::string& name) {
  const auto found = rooms_.find(name);
  if (found == rooms_.end()) return false;
  close(found->second, {Reason::removed, "The server's host closed the room."});
  return true;
}

const Room* Core::find_room(const std::string& name) const {
  const auto found = rooms_.find(name);
  return found == rooms_.end() ? nullptr : &found->second;
}

CoreStatus Core::status() const {
  CoreStatus status{{}, client_count(), context_.draining, context_.counters};
  status.rooms.reserve(rooms_.size());
  for (const auto& [name, room] : rooms_) status.rooms.push_back(room.status());
  return status;
}

}  // namespace mazechase::server
