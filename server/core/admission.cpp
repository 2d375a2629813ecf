#include <fmt/format.h>

#include "common/sim/input_error.hpp"
#include "server/core/core.hpp"

namespace mazechase::server {
namespace {

using namespace std::chrono_literals;
using wire::Reason;
using wire::Refusal;

// Sessions beyond the limits, so that someone whose seat is held can get as far as asking for it.
constexpr int kSpareSessions = 16;
constexpr wire::Rate kListingRate{500ms, 4};

}  // namespace

void Core::receive_handshake(const wire::Path& from, std::string_view datagram) {
  if (!gate_.lets_through(from.remote.host, context_)) return;
  const auto handshake = wire::decode_handshake(datagram);
  if (!handshake) return context_.counters.count(Drop::malformed);
  const Gate::Caller caller{from, handshake->client_key};
  if (std::holds_alternative<wire::Search>(handshake->kind)) {
    const CoreConfig& config = context_.config;
    const bool locked = !config.password.empty();
    const wire::Found found{config.name, locked ? 0U : static_cast<std::uint32_t>(client_count()), locked};
    // It may have come to a broadcast address, which no answer can come from.
    return Gate::answer({{from.remote, {}}, caller.client_key}, found, context_);
  }
  const auto* const hello = std::get_if<wire::Hello>(&handshake->kind);
  if (hello == nullptr) return context_.counters.count(Drop::malformed);
  if (!gate_.check(*hello, caller, context_)) return;
  const auto known = by_client_key_.find(caller.client_key);
  known == by_client_key_.end() ? gate_.enqueue(caller, context_) : accept(clients_.at(known->second)->session, from);
}

void Core::open_session(const Gate::Caller& caller) {
  const wire::Host origin = caller.path.remote.host.subscriber();
  std::optional<Refusal> refusal = check_capacity(origin, &Headcount::sessions, kSpareSessions);
  if (banned_.contains(origin)) refusal = Refusal{Reason::removed, "This address is banned from the server."};
  if (refusal) {
    ++context_.counters.refusals;
    return Gate::answer(caller, *refusal, context_);
  }
  const auto arrival = Gate::exchange_keys(caller, context_);
  if (!arrival) return;
  auto id = context_.entropy.draw<wire::SessionId>();
  while (clients_.contains(id)) id = context_.entropy.draw<wire::SessionId>();
  by_client_key_.emplace(caller.client_key, id);
  ++everyone_.sessions;
  ++by_origin_[origin].sessions;
  accept(clients_.emplace(id, std::make_unique<Client>(id, *arrival, context_.now)).first->second->session,
         caller.path);
}

void Core::accept(const Session& session, const wire::Path& path) {
  Gate::answer({path, session.client_key()},
               wire::Accept{wire::kNewestVersion, session.id(), session.server_key(), run_}, context_);
}

std::optional<Refusal> Core::check_capacity(const wire::Host& origin, int Headcount::*count, int slack) const {
  const CoreConfig& config = context_.config;
  if (everyone_.*count >= config.max_clients + slack) return Refusal{Reason::server_full, "The server is full."};
  const auto same = by_origin_.find(origin);
  if (same == by_origin_.end() || same->second.*count < config.max_clients_per_ip + slack) return std::nullopt;
  return Refusal{Reason::server_full, fmt::format("The server is full for your address: it allows {} clients from one.",
                                                  config.max_clients_per_ip)};
}

std::optional<Refusal> Core::check_password(const Client& client, const std::string& wanted, std::string_view of_what) {
  if (wanted.empty()) return std::nullopt;
  const std::string& given = client.session.join.password;
  if (given.empty()) return Refusal{Reason::wrong_password, fmt::format("This {} needs a password.", of_what)};
  // The right password is refused as well, or the limit would slow no guessing.
  if (!wrong_passwords_.has_room(client.origin, context_.now)) {
    return Refusal{Reason::too_fast, "Too many wrong passwords came from your address. Wait a little."};
  }
  if (wire::secrets_match(given, wanted)) return std::nullopt;
  wrong_passwords_.spend(client.origin, context_.now);
  return Refusal{Reason::wrong_password, fmt::format("That is the wrong password for this {}.", of_what)};
}

void Core::join(Client& client, wire::Join request) {
  wire::Join& join = client.session.join = std::move(request);
  if (!join.resume_token) join.resume_token = context_.entropy.draw<wire::Token>();
  if (join.names.empty()) join.names.emplace_back();
  if (join.intent != wire::Intent::play && join.names.front().empty()) join.names.front() = "Spectator";

  if (const auto refusal = check_password(client, context_.config.password, "server")) return refuse(client, *refusal);
  const Room* const room = find_room(join.room);
  const bool resumes = room != nullptr && room->holds_seat_for(join);
  if (!resumes) {
    if (context_.draining)
      return refuse(client, {Reason::shutdown, "The server is shutting down, and takes no new players."});
    if (overloaded_) return refuse(client, {Reason::server_full, "The server is full: it is as busy as it can be."});
    if (const auto refusal = check_capacity(client.origin, &Headcount::clients, 0)) return refuse(client, *refusal);
  }
  client.standing = Client::Standing::admitted;
  ++everyone_.clients;
  ++by_origin_[client.origin].clients;

  if (join.intent == wire::Intent::browse || (room == nullptr && join.intent == wire::Intent::watch))
    return list_rooms(client);
  if (const auto refusal = room == nullptr ? open_room(client) : std::nullopt) return refuse(client, *refusal);
  const bool late = room != nullptr && join.intent == wire::Intent::play && !resumes;
  enter(client);
  if (late && client.room != nullptr) deny_choices(client.session, *client.room);
}

// A password and settings count only from the one who opens a room.
void Core::deny_choices(Session& session, const Room& room) {
  if (!session.join.password.empty() && context_.config.password.empty() && room.password().empty())
    session.notify(wire::Denial{"The room was already open, so it has no password."}, context_);
  if (merged(room.settings(), session.join.settings) != room.settings())
    session.notify(wire::Denial{"The room was already open, so it keeps its own settings."}, context_);
}

std::optional<Refusal> Core::open_room(const Client& client) try {
  const wire::Join& join = client.session.join;
  const CoreConfig& config = context_.config;
  if (static_cast<int>(rooms_.size()) >= config.max_rooms) {
    return Refusal{Reason::server_full, "The server is full: it has no space for another room."};
  }
  if (!room_openings_.spend(client.origin, context_.now)) {
    return Refusal{Reason::too_fast, "Too many rooms were opened from your address. Wait a little."};
  }
  const std::string password = config.password.empty() ? join.password : "";
  Room& room = rooms_.try_emplace(join.room, join.room, password, merged(config.defaults, join.settings), context_)
                   .first->second;
  std::ranges::min_element(slices_, {}, [](const auto& slice) { return slice.size(); })->push_back(&room);
  context_.journal.info("room_opened", {{"room", room.name()}, {"locked", password.empty() ? "no" : "yes"}});
  return std::nullopt;
} catch (const InputError& error) {
  return Refusal{Reason::bad_request, fmt::format("That cannot be played here: {}.", error.what())};
}

void Core::enter(Client& client) {
  Session& session = client.session;
  Room& room = rooms_.at(session.join.room);
  if (const auto refusal = check_password(client, room.password(), "room")) return refuse(client, *refusal);
  if (const Session* twin = room.session_with(session.join)) {
    const Refusal replaced{Reason::replaced, "This player has connected again from somewhere else."};
    Client& other = *clients_.at(twin->id());
    // The join of a session that was given up can arrive after that of its successor.
    if (other.since > client.since) return refuse(client, replaced);
    other.session.close(replaced, context_);
    part(other, Room::Seats::hold, "reconnected");
  }
  if (const auto refusal = room.admit(session, context_)) return refuse(client, *refusal);
  client.room = &room;
  ++context_.counters.joins;
  context_.journal.info("joined", {{"room", room.name()},
                                   {"name", session.join.names.front()},
                                   {"as", session.member.seats.empty() ? "spectator" : "player"},
                                   {"address", wire::to_string(session.path().remote.host)}});
}

void Core::refuse(Client& client, const Refusal& refusal) {
  ++context_.counters.refusals;
  client.session.close(refusal, context_);
  part(client, Room::Seats::release, refusal.text);
}

void Core::list_rooms(Client& client) {
  if (client.session.has_notices_pending() || !client.listings.spend(kListingRate, context_.now)) {
    return context_.counters.count(Drop::rate_limited);
  }
  wire::RoomList list;
  for (auto room = rooms_.begin(); room != rooms_.end() && list.rooms.size() < wire::kMaxListedRooms; ++room) {
    list.rooms.push_back(room->second.summary());
  }
  client.session.notify(std::move(list), context_);
}

}  // namespace mazechase::server
