#include "server/core/gate/admission.hpp"

#include <fmt/format.h>

#include "common/base/input_error.hpp"
#include "common/protocol/links/room_choices.hpp"
#include "server/core/gate/daily_run.hpp"
#include "server/core/gate/room_list.hpp"
#include "server/core/room/settings.hpp"

namespace mazechase::server {
namespace {

using namespace std::chrono_literals;
using wire::Refusal;

constexpr wire::Rate kListingRate{500ms, 4};

// An address may open a room for each client that it may have, and as many again every 16 seconds.
wire::Rate room_opening_rate(const CoreConfig& config) {
  const int rooms = std::max(config.max_clients_per_ip, 16);
  return {wire::Duration(16s) / rooms, rooms};
}

bool is_public_room(const std::string& room, const CoreConfig& config) {
  const auto is_this_room = [&](const std::string& name) { return wire::room_key(name) == wire::room_key(room); };
  return ranges::any_of(config.public_rooms, is_this_room) && !wire::is_private_room(room);
}

void fill_in_blanks(wire::Join& join, wire::Entropy& entropy) {
  if (!join.resume_token) join.resume_token = entropy.draw<wire::ResumeToken>();
  if (join.names.empty()) join.names.emplace_back();
  if (join.intent != wire::Intent::play && join.names.front().empty())
    join.names.front() = join.intent == wire::Intent::screen ? "The big screen" : "Spectator";
}

}  // namespace

Admission::Admission(Registry& registry, const ServerInfo& server, const LoadControl& load, SessionIo& io,
                     Journal& journal)
    : registry_(registry),
      server_(server),
      load_(load),
      io_(io),
      journal_(journal),
      wrong_passwords_(wire::kWrongPasswordRate, io.entropy),
      room_openings_(room_opening_rate(server.config), io.entropy) {}

Admission::Verdict Admission::check_caller(const wire::Host& host) const {
  const wire::Host origin = host.subscriber();
  if (banned_.contains(origin)) return wire::refusal("banned");
  return check_capacity(registry_.everyone().sessions, registry_.from(origin).sessions, kSpareSessions);
}

Admission::Verdict Admission::check_capacity(int everyone, int from_its_address, int spare) const {
  const CoreConfig& config = server_.config;
  if (everyone >= config.max_clients + spare) return wire::refusal("server_full");
  if (from_its_address < config.max_clients_per_ip + spare) return std::nullopt;
  return wire::refusal("address_full", config.max_clients_per_ip);
}

// For all but those who come back to a held seat.
Admission::Verdict Admission::check_newcomer(const Client& client) const {
  if (load_.draining) return wire::refusal("draining");
  if (load_.load == Load::overloaded) return wire::refusal("overloaded");
  const wire::Host& origin = client.session.origin();
  return check_capacity(registry_.everyone().clients, registry_.from(origin).clients + registry_.absentees_from(origin),
                        0);
}

Admission::Verdict Admission::check_password(const Client& client, const std::string& wanted, Lock lock) {
  if (wanted.empty()) return std::nullopt;
  const std::string& given = client.session.join.password;
  // Whoever holds a seat gave it already. A game that has crashed keeps its token, but no password.
  const Room* const room = registry_.find_room(client.session.join.room);
  const bool resumes = room != nullptr && room->holds_seat_for(client.session);
  if (resumes && (given.empty() || wire::secrets_match(given, wanted))) return std::nullopt;
  const bool is_made_up = wanted == server_.secret || (lock == Lock::room && wire::is_private_room(room->name()));
  if (given.empty() && is_made_up) return wire::refusal("secret_missing");
  if (given.empty())
    return lock == Lock::room ? wire::refusal("room_needs_password") : wire::refusal("server_needs_password");
  // The right password is refused as well, or the limit would slow no guessing.
  if (!wrong_passwords_.has_room(client.session.origin(), io_.now)) {
    return wire::refusal("too_many_guesses");
  }
  if (wire::secrets_match(given, wanted)) return std::nullopt;
  wrong_passwords_.spend(client.session.origin(), io_.now);
  return lock == Lock::room ? wire::refusal("wrong_room_password") : wire::refusal("wrong_server_password");
}

// Whether that room can be this client's, be it open just now or not.
Admission::Verdict Admission::check_room_name(const wire::Join& join) const {
  if (join.intent == wire::Intent::browse) return std::nullopt;
  const std::string key = wire::room_key(join.room);
  if (wire::find_secret_mark(key) != std::string::npos) {
    return wire::refusal("secret_in_name");
  }
  if (server_.config.is_in_a_game && key != wire::kDefaultRoom) return wire::refusal("one_room");
  if (!wire::is_private_room(key) || registry_.rooms().contains(key)) return std::nullopt;
  if (!server_.password().empty()) return wire::refusal("no_private_rooms");
  if (join.password.empty()) return wire::refusal("secret_missing");
  if (wire::private_room_name(join.password) == key) return std::nullopt;
  return wire::refusal("wrong_room_password");
}

void Admission::join(Client& client, wire::Join request) {
  fill_in_blanks(request, io_.entropy);
  client.session.join = std::move(request);
  if (client.session.join.daily) direct_to_daily_run(client.session, registry_.rooms(), io_.entropy);
  const wire::Join& join = client.session.join;

  if (const Verdict refusal = check_password(client, server_.password(), Lock::server)) return refuse(client, *refusal);
  if (const Verdict refusal = check_room_name(join)) return refuse(client, *refusal);
  Room* const room = registry_.find_room(join.room);
  const bool resumes = room != nullptr && room->holds_seat_for(client.session);
  if (const Verdict refusal = resumes ? std::nullopt : check_newcomer(client)) return refuse(client, *refusal);
  registry_.count_as_admitted(client);

  const bool plays = join.intent == wire::Intent::play;
  const bool opens = plays || (join.intent == wire::Intent::screen && !is_public_room(join.room, server_.config));
  if (join.intent == wire::Intent::browse || (room == nullptr && !opens)) return list_rooms(client);
  if (room == nullptr) {
    if (const Verdict refusal = open_room(client)) return refuse(client, *refusal);
  }
  enter(client, *registry_.find_room(join.room));
  if (plays && !resumes && room != nullptr && client.room != nullptr) deny_choices(client.session, *client.room);
}

// Settings count only from the one who opens a room.
void Admission::deny_choices(Session& session, const Room& room) {
  if (wire::merged(room.lobby().settings(), session.join.settings) != room.lobby().settings())
    session.notify(wire::denial("settings_kept"));
}

Admission::Verdict Admission::open_room(const Client& client) try {
  const wire::Join& join = client.session.join;
  const CoreConfig& config = server_.config;
  const wire::Host& origin = client.session.origin();
  const bool is_public = is_public_room(join.room, config);
  // On a locked server the password that was given is the server's, and so no room has its own.
  const std::string password = server_.password().empty() ? join.password : "";
  if (!password.empty() && (is_public || config.is_in_a_game || join.daily)) return wire::refusal("not_locked");
  const auto is_its_own_and_waits = [&](const auto& entry) { return entry.second.lobby().waits_for_load_of(origin); };
  if (load_.load != Load::calm && !is_public && ranges::any_of(registry_.rooms(), is_its_own_and_waits))
    return wire::refusal("own_room_waits");
  if (!is_public && static_cast<int>(registry_.rooms().size()) >= config.max_rooms) {
    return wire::refusal("no_more_rooms");
  }
  if (!room_openings_.spend(origin, io_.now)) {
    return wire::refusal("too_many_rooms");
  }
  const std::string daily_player = join.daily ? daily_player_of(join, server_.replay_keys) : "";
  registry_
      .open_room({join.room, password, origin, is_public, daily_player}, opened_with(config.defaults, join.settings))
      .recall(join);
  return std::nullopt;
} catch (const InputError& error) {
  return wire::refusal("cannot_open", error.what());
}

void Admission::enter_if_awaited_room_is_open(Client& client) {
  if (client.standing != Client::Standing::admitted || client.session.join.intent == wire::Intent::browse) return;
  if (Room* const room = registry_.find_room(client.session.join.room)) enter(client, *room);
}

void Admission::enter(Client& client, Room& room) {
  Session& session = client.session;
  if (const Verdict refusal = check_password(client, room.password(), Lock::room)) return refuse(client, *refusal);
  if (!session.join.password.empty() && room.password().empty() && server_.password().empty())
    return refuse(client, wire::refusal("not_locked"));
  if (const Session* twin = room.session_with(session.token())) {
    const Refusal replaced = wire::refusal("replaced");
    Client& other = *registry_.find_client(twin->id());
    // The join of a session that was given up can arrive after that of its successor.
    if (other.since > client.since) return refuse(client, replaced);
    other.session.close(replaced);
    registry_.part(other, Room::Seats::hold, "reconnected");
  }
  if (const Verdict refusal = room.admit(session)) return refuse(client, *refusal);
  client.room = &room;
  ++io_.counters.joins;
  journal_.info("joined", {{"room", room.name()},
                           {"name", session.name()},
                           {"as", session.join.intent != wire::Intent::play ? "spectator" : "player"},
                           {"address", wire::to_string(session.path().remote.host)}});
}

void Admission::refuse(Client& client, const Refusal& refusal) {
  ++io_.counters.refusals;
  client.session.close(refusal);
  registry_.part(client, Room::Seats::release, refusal.text);
}

void Admission::list_rooms(Client& client) {
  client.awaits_list = client.session.has_notices_pending() || !client.listings.spend(kListingRate, io_.now);
  if (client.awaits_list) return;
  client.session.notify(room_list_for(client.session, registry_.rooms(), server_.config));
}

bool Admission::ban(const wire::Host& host) {
  if (banned_.size() == kMaxBans && !banned_.contains(host.subscriber())) return false;
  banned_.insert(host.subscriber());
  return true;
}

}  // namespace mazechase::server
