#include "server/core/core.hpp"

#include "common/base/overloaded.hpp"

namespace mazechase::server {
namespace {

using namespace std::chrono_literals;

constexpr int kExchangesPerSlice = 2;
constexpr std::int64_t kSlicesPerSweep = 6 * kSlices;
constexpr wire::Duration kSessionTimeout = 10s;
constexpr wire::Duration kJoinTimeout = 20s;
// Well before ticks have to be let go, and well beyond the lateness of a healthy server.
constexpr wire::Duration kHurriedAfter = 2 * wire::kTickLength;

// Exactly 1/240 s, so that deadlines never drift.
using SliceTime = std::chrono::duration<std::int64_t, std::ratio<1, sim::kTicksPerSecond * kSlices>>;

wire::Refusal stopping() { return wire::refusal("shutting_down"); }

}  // namespace

Core::Core(CoreConfig config, wire::Entropy entropy, wire::Outlet& outlet, Archive& archive, Journal& journal)
    : entropy_(entropy),
      server_{.config = config, .identity_seed = config.identity.value_or(entropy_.draw<wire::IdentitySeed>())},
      io_{outlet, entropy_, counters_},
      mazes_{SetupShelf(std::move(config.own_course), std::move(config.only_setup)), MazeBudget(entropy_)},
      services_{server_, io_, load_, mazes_, archive, journal},
      gate_(server_.config, io_),
      run_(entropy_.draw<wire::ServerRun>()),
      identity_(server_.identity_seed),
      registry_(services_),
      admission_(registry_, server_, load_, io_, journal) {
  set_date(server_.config.seconds_since_1970);
  mazes_.shelf.find(server_.config.defaults);
}

void Core::receive(const wire::Path& from, std::string_view datagram, wire::Time now) {
  io_.now = now;
  ++counters_.datagrams_in;
  counters_.bytes_in += datagram.size();
  if (datagram.size() > wire::kMaxDatagramBytes) return counters_.count(Drop::oversized);
  if (wire::is_handshake(datagram)) return receive_handshake(from, datagram);
  receive_sealed(from, datagram);
}

void Core::receive_handshake(const wire::Path& from, std::string_view datagram) {
  if (!gate_.lets_through(from.remote.host)) return;
  const auto handshake = wire::decode_handshake(datagram);
  if (!handshake) return counters_.count(Drop::malformed);
  Gate::Caller caller{from, handshake->client_key};
  if (std::holds_alternative<wire::Search>(handshake->kind)) return answer_search(caller);
  const auto* const hello = std::get_if<wire::Hello>(&handshake->kind);
  if (hello == nullptr) return counters_.count(Drop::malformed);

  if (!gate_.check(*hello, caller)) return;
  caller.offered = hello->versions;
  // A known caller has missed its Accept.
  if (const Client* known = registry_.find_client(caller.client_key)) return accept(known->session, from);
  gate_.enqueue(caller);
}

void Core::answer_search(const Gate::Caller& caller) {
  const bool locked = !server_.password().empty();
  const wire::Found found{server_.config.name, locked ? 0U : static_cast<std::uint32_t>(client_count()), locked};
  // It may have come to a broadcast address, which no answer can come from.
  gate_.answer({{caller.path.remote, {}}, caller.client_key}, found);
}

void Core::open_session(const Gate::Caller& caller) {
  if (const auto refusal = admission_.check_caller(caller.path.remote.host)) {
    ++counters_.refusals;
    return gate_.answer(caller, *refusal);
  }
  const auto arrival = gate_.exchange_keys(caller);
  if (!arrival) return;
  Session& session = registry_.add_client(*arrival).session;
  session.accept = {wire::kVersion, session.id(), arrival->server_key, run_};
  session.accept.proof = {identity_.key(),
                          identity_.sign(wire::transcript(caller.client_key, caller.offered, session.accept))};
  if (caller.path.remote.is_stream()) session.accept.lanes = wire::kMostLanes;
  accept(session, caller.path);
}

void Core::accept(const Session& session, const wire::Path& path) {
  gate_.answer({path, session.client_key()}, session.accept);
}

void Core::receive_sealed(const wire::Path& from, std::string_view datagram) {
  const auto envelope = wire::read_envelope(datagram);
  if (!envelope || !envelope->session) return counters_.count(Drop::malformed);
  Client* const client = registry_.find_client(*envelope->session);
  if (client == nullptr) return counters_.count(Drop::unknown_session);

  Session& session = client->session;
  const sim::SeatSet seats = client->room != nullptr ? client->room->seating().seats_of(session) : sim::SeatSet();
  const Session::Delivery delivery = session.receive(*envelope, from, seats);
  for (const std::string& request : delivery.requests) handle(*client, request);
  if (delivery.leaving) {
    session.close(wire::refusal("left"));
    registry_.part(*client, Room::Seats::release, "left");
  } else if (client->room == nullptr) {
    session.flush();
  }
}

void Core::handle(Client& client, std::string_view bytes) {
  Session& session = client.session;
  if (session.is_closed()) return;
  const auto request = wire::decode_request(bytes);
  const bool is_join = request && std::holds_alternative<wire::Join>(*request);
  const bool is_new = client.standing == Client::Standing::new_arrival;
  if (!request || is_join != is_new) {
    counters_.count(Drop::bad_value);
    if (is_new) return admission_.refuse(client, wire::refusal("join_first"));
    return session.notify(wire::denial("invalid_request"));
  }
  // A new kind of request does not compile until it has a line here or an on() in Room.
  std::visit(Overloaded{
                 [&](const wire::Unknown&) { session.notify(wire::denial("unknown_request")); },
                 [&](const wire::Join& join) { admission_.join(client, join); },
                 [&](const wire::ListRooms&) { admission_.list_rooms(client); },
                 [&](const auto& for_the_room) {
                   if (client.room == nullptr) return session.notify(wire::denial("not_in_a_room"));
                   session.last_active = io_.now;
                   if (const auto denial = client.room->on(session, for_the_room)) session.notify(*denial);
                 },
             },
             *request);
}

void Core::connection_closed(wire::ConnectionId connection) {
  // The next sweep passes every client anyway. While idle there is none to find, and no sweep to empty the set.
  if (epoch_) closed_connections_.insert(connection);
}

std::optional<wire::Time> Core::advance(wire::Time now) {
  io_.now = now;
  if (registry_.is_empty() && !gate_.has_callers()) {
    epoch_.reset();
    return std::nullopt;
  }
  if (!epoch_) {
    epoch_ = now;
    next_slice_ = 0;
  }
  const auto due = [&] { return *epoch_ + std::chrono::ceil<wire::Duration>(SliceTime(next_slice_)); };
  if (const std::int64_t skipped = (now - due()) / wire::kTickLength - kMaxCatchUpTicks; skipped > 0) {
    counters_.ticks_skipped += skipped;
    next_slice_ += skipped * static_cast<std::int64_t>(kSlices);
  }
  for (; due() <= now; ++next_slice_) {
    io_.is_hurried = now - due() > kHurriedAfter;
    counters_.slices_hurried += io_.is_hurried ? 1 : 0;
    run_slice(next_slice_ % kSlices);
    if (next_slice_ % kSlicesPerSweep == 0) sweep();
  }
  return due();
}

void Core::run_slice(std::size_t slice) {
  // Backwards, because a room that closes leaves the list.
  const std::vector<Room*>& rooms = registry_.slice(slice);
  for (std::size_t i = rooms.size(); i-- > 0;) {
    Room& room = *rooms[i];
    if (i > 1) rooms[i - 2]->prefetch_own();
    if (i > 0) rooms[i - 1]->prefetch_parts();
    room.tick();
    if (room.is_deserted()) {
      registry_.close_room(room, wire::refusal("room_closed"));
    } else if (load_.draining && !room.has_match()) {
      registry_.close_room(room, stopping());
    }
  }
  if (io_.is_hurried) return;
  for (int exchange = 0; exchange < kExchangesPerSlice; ++exchange) {
    if (const auto caller = gate_.dequeue()) open_session(*caller);
  }
}

// Everything that need not happen on a particular tick.
void Core::sweep() {
  registry_.forget_the_departed();
  registry_.for_each_client([&](Client& client) {
    Session& session = client.session;
    close_if_lost(client);
    if (session.is_closed()) return registry_.part(client, Room::Seats::hold, session.parting_words());
    if (client.awaits_list) admission_.list_rooms(client);
    if (client.room != nullptr) return;
    admission_.enter_if_awaited_room_is_open(client);
    session.flush();
    session.keep_alive();
  });
  closed_connections_.clear();
}

void Core::close_if_lost(Client& client) {
  Session& session = client.session;
  const wire::Time now = io_.now;
  const bool never_joined = client.standing == Client::Standing::new_arrival && now - client.since > kJoinTimeout;
  if (never_joined || now - session.last_heard() > kSessionTimeout) {
    session.close(wire::refusal("timed_out"));
  } else if (closed_connections_.contains(session.path().remote.connection)) {
    session.close(wire::refusal("connection_closed"));
  }
}

void Core::tell_everyone(const wire::News& news) {
  registry_.for_each_client([&](Client& client) {
    if (client.room != nullptr) client.session.notify(news);
  });
}

void Core::drain() {
  if (!std::exchange(load_.draining, true)) tell_everyone(wire::news("last_match"));
}

void Core::resume() {
  if (std::exchange(load_.draining, false)) tell_everyone(wire::news("staying_up"));
}

void Core::shut_down(wire::Time now) {
  io_.now = now;
  load_.draining = true;
  registry_.close_every_room(stopping());
  registry_.for_each_client([&](Client& client) { client.session.close(stopping()); });
}

void Core::set_public_ports(std::optional<std::uint16_t> udp, std::optional<std::uint16_t> tcp) {
  public_udp_port_ = udp;
  if (tcp && server_.page.port != 0) server_.page.port = *tcp;
}

void Core::lock() {
  if (!server_.password().empty()) return;
  server_.secret = wire::new_secret(entropy_);
  registry_.for_each_client([&](Client& client) {
    if (client.room != nullptr) client.room->resend_roster();
  });
}

void Core::expel(Client& client, std::string_view why) {
  client.session.close(wire::refusal("kicked"));
  registry_.part(client, Room::Seats::release, why);
}

bool Core::kick(wire::SessionId session) {
  Client* const client = registry_.find_client(session);
  if (client == nullptr || client->session.is_closed()) return false;
  expel(*client, "kicked");
  return true;
}

bool Core::ban(const wire::Host& host) {
  if (!admission_.ban(host)) return false;
  registry_.for_each_client([&](Client& client) {
    const Session& session = client.session;
    if (session.origin() == host.subscriber() || session.path().remote.host.subscriber() == host.subscriber())
      expel(client, "banned");
  });
  return true;
}

bool Core::close_room(const std::string& name) {
  Room* const room = registry_.find_room(name);
  if (room == nullptr) return false;
  registry_.close_room(*room, wire::refusal("closed_by_host"));
  return true;
}

CoreStatus Core::status() const {
  CoreStatus status{{}, client_count(), load_.draining, counters_, public_udp_port_, server_.secret};
  status.rooms.reserve(room_count());
  for (const auto& [name, room] : registry_.rooms()) status.rooms.push_back(room.status());
  return status;
}

}  // namespace mazechase::server
