#include "server/core/admission.hpp"

#include <fmt/format.h>

#include "common/base/input_error.hpp"
#include "server/core/room_list.hpp"
#include "server/core/room_settings.hpp"

namespace mazechase::server {
namespace {

using namespace std::chrono_literals;
using wire::Reason;
using wire::Refusal;

constexpr const char* kSecretIsMissing =
    "This room is private, and its link has lost its secret. Ask for the whole link, and open it or paste it here.";
constexpr const char* kNotLocked = "You gave a password, but this room has none: anyone can come in.";
constexpr wire::Rate kListingRate{500ms, 4};

// An address may open a room for each client that it may have, and as many again every 16 seconds.
wire::Rate room_opening_rate(const CoreConfig& config) {
  const int rooms = std::max(config.max_clients_per_ip, 16);
  return {wire::Duration(16s) / rooms, rooms};
}

void fill_in_blanks(wire::Join& join, wire::Entropy& entropy) {
  if (!join.resume_token) join.resume_token = entropy.draw<wire::ResumeToken>();
  if (join.names.empty()) join.names.emplace_back();
  if (join.intent != wire::Intent::play && join.names.front().empty()) join.names.front() = "Spectator";
}

}  // namespace

Admission::Admission(Registry& registry, Context& context)
    : registry_(registry),
      context_(context),
      wrong_passwords_(wire::kWrongPasswordRate, context.entropy),
      room_openings_(room_opening_rate(context.config), context.entropy) {}

Admission::Verdict Admission::check_caller(const wire::Host& host) const {
  const wire::Host origin = host.subscriber();
  if (banned_.contains(origin)) return Refusal{Reason::removed, "This address is banned from the server."};
  return check_capacity(registry_.everyone().sessions, registry_.from(origin).sessions, kSpareSessions);
}

Admission::Verdict Admission::check_capacity(int everyone, int from_its_address, int spare) const {
  const CoreConfig& config = context_.config;
  if (everyone >= config.max_clients + spare) return Refusal{Reason::server_full, "The server is full."};
  if (from_its_address < config.max_clients_per_ip + spare) return std::nullopt;
  return Refusal{Reason::server_full, fmt::format("The server is full for your address: it allows {} clients from one.",
                                                  config.max_clients_per_ip)};
}

// For all but those who come back to a held seat.
Admission::Verdict Admission::check_newcomer(const Client& client) const {
  if (context_.draining) return Refusal{Reason::shutdown, "The server is shutting down, and takes no new players."};
  if (context_.load == Load::overloaded)
    return Refusal{Reason::server_full, "The server is full: it is as busy as it can be."};
  const wire::Host& origin = client.session.origin();
  return check_capacity(registry_.everyone().clients, registry_.from(origin).clients + registry_.absentees_from(origin),
                        0);
}

Admission::Verdict Admission::check_password(const Client& client, const std::string& wanted,
                                             std::string_view of_what) {
  if (wanted.empty()) return std::nullopt;
  const std::string& given = client.session.join.password;
  // Whoever holds a seat gave it already. A game that has crashed keeps its token, but no password.
  const Room* const room = registry_.find_room(client.session.join.room);
  const bool resumes = room != nullptr && room->holds_seat_for(client.session);
  if (resumes && (given.empty() || wire::secrets_match(given, wanted))) return std::nullopt;
  const bool is_made_up = wanted == context_.secret || (of_what == "room" && wire::is_private_room(room->name()));
  if (given.empty() && is_made_up) return Refusal{Reason::wrong_password, kSecretIsMissing};
  if (given.empty()) return Refusal{Reason::wrong_password, fmt::format("This {} needs a password.", of_what)};
  // The right password is refused as well, or the limit would slow no guessing.
  if (!wrong_passwords_.has_room(client.session.origin(), context_.now)) {
    return Refusal{Reason::too_fast, "Too many wrong passwords came from your address. Wait a little."};
  }
  if (wire::secrets_match(given, wanted)) return std::nullopt;
  wrong_passwords_.spend(client.session.origin(), context_.now);
  return Refusal{Reason::wrong_password, fmt::format("That is the wrong password for this {}.", of_what)};
}

// Whether that room can be this client's, be it open just now or not.
Admission::Verdict Admission::check_room_name(const wire::Join& join) const {
  if (join.intent == wire::Intent::browse) return std::nullopt;
  const std::string key = wire::room_key(join.room);
  if (wire::find_secret_mark(key) != std::string::npos) {
    return Refusal{
        Reason::bad_request,
        "What follows a # in a link is the room's password, and no part of its name. Give it as the password."};
  }
  if (context_.config.is_in_a_game && key != wire::kDefaultRoom)
    return Refusal{Reason::bad_request, "This game has only one room, which is called main."};
  if (!wire::is_private_room(key) || registry_.rooms().contains(key)) return std::nullopt;
  if (!context_.password().empty())
    return Refusal{Reason::bad_request,
                   "This server now has one password for all its rooms, so it has no private ones."};
  if (join.password.empty()) return Refusal{Reason::wrong_password, kSecretIsMissing};
  if (wire::private_room_name(join.password) == key) return std::nullopt;
  return Refusal{Reason::wrong_password, "That is the wrong password for this room."};
}

void Admission::join(Client& client, wire::Join request) {
  fill_in_blanks(request, context_.entropy);
  client.session.join = std::move(request);
  const wire::Join& join = client.session.join;

  if (const Verdict refusal = check_password(client, context_.password(), "server")) return refuse(client, *refusal);
  if (const Verdict refusal = check_room_name(join)) return refuse(client, *refusal);
  Room* const room = registry_.find_room(join.room);
  const bool resumes = room != nullptr && room->holds_seat_for(client.session);
  if (const Verdict refusal = resumes ? std::nullopt : check_newcomer(client)) return refuse(client, *refusal);
  registry_.count_as_admitted(client);

  const bool plays = join.intent == wire::Intent::play;
  if (join.intent == wire::Intent::browse || (room == nullptr && !plays)) return list_rooms(client);
  if (room == nullptr) {
    if (const Verdict refusal = open_room(client)) return refuse(client, *refusal);
  }
  enter(client, *registry_.find_room(join.room));
  if (plays && !resumes && client.room != nullptr) deny_choices(client.session, *client.room);
}

// Settings count only from the one who opens a room.
void Admission::deny_choices(Session& session, const Room& room) {
  if (merged(room.settings(), session.join.settings) != room.settings())
    session.deny("The room was already open, so it keeps its own settings.", context_);
}

Admission::Verdict Admission::open_room(const Client& client) try {
  const wire::Join& join = client.session.join;
  const CoreConfig& config = context_.config;
  const wire::Host& origin = client.session.origin();
  const auto is_this_room = [&](const std::string& name) { return wire::room_key(name) == wire::room_key(join.room); };
  const bool is_public = ranges::any_of(config.public_rooms, is_this_room) && !wire::is_private_room(join.room);
  // On a locked server the password that was given is the server's, and so no room has its own.
  const std::string password = context_.password().empty() ? join.password : "";
  if (!password.empty() && (is_public || config.is_in_a_game)) return Refusal{Reason::not_locked, kNotLocked};
  const auto is_its_own_and_waits = [&](const auto& entry) { return entry.second.waits_for_load_of(origin); };
  if (context_.load != Load::calm && !is_public && ranges::any_of(registry_.rooms(), is_its_own_and_waits))
    return Refusal{Reason::server_full, "The server is busy, and a room from your address is still waiting to start."};
  if (!is_public && static_cast<int>(registry_.rooms().size()) >= config.max_rooms) {
    return Refusal{Reason::server_full, "The server is full: it has no space for another room."};
  }
  if (!room_openings_.spend(origin, context_.now)) {
    return Refusal{Reason::too_fast, "Too many rooms were opened from your address. Wait a little."};
  }
  registry_.open_room({join.room, password, origin, is_public}, opened_with(config.defaults, join.settings));
  return std::nullopt;
} catch (const InputError& error) {
  return Refusal{Reason::bad_request, fmt::format("That cannot be played here: {}.", error.what())};
}

void Admission::enter_if_awaited_room_is_open(Client& client) {
  if (client.standing != Client::Standing::admitted || client.session.join.intent != wire::Intent::watch) return;
  if (Room* const room = registry_.find_room(client.session.join.room)) enter(client, *room);
}

void Admission::enter(Client& client, Room& room) {
  Session& session = client.session;
  if (const Verdict refusal = check_password(client, room.password(), "room")) return refuse(client, *refusal);
  if (!session.join.password.empty() && room.password().empty() && context_.password().empty())
    return refuse(client, {Reason::not_locked, kNotLocked});
  if (const Session* twin = room.session_with(session.token())) {
    const Refusal replaced{Reason::replaced, "This player has connected again from somewhere else."};
    Client& other = *registry_.find_client(twin->id());
    // The join of a session that was given up can arrive after that of its successor.
    if (other.since > client.since) return refuse(client, replaced);
    other.session.close(replaced, context_);
    registry_.part(other, Room::Seats::hold, "reconnected");
  }
  if (const Verdict refusal = room.admit(session, context_)) return refuse(client, *refusal);
  client.room = &room;
  ++context_.counters.joins;
  context_.journal.info("joined", {{"room", room.name()},
                                   {"name", session.name()},
                                   {"as", room.seating().seats_of(session).empty() ? "spectator" : "player"},
                                   {"address", wire::to_string(session.path().remote.host)}});
}

void Admission::refuse(Client& client, const Refusal& refusal) {
  ++context_.counters.refusals;
  client.session.close(refusal, context_);
  registry_.part(client, Room::Seats::release, refusal.text);
}

void Admission::list_rooms(Client& client) {
  client.awaits_list = client.session.has_notices_pending() || !client.listings.spend(kListingRate, context_.now);
  if (client.awaits_list) return;
  client.session.notify(room_list_for(client.session, registry_.rooms(), context_.config), context_);
}

bool Admission::ban(const wire::Host& host) {
  if (banned_.size() == kMaxBans && !banned_.contains(host.subscriber())) return false;
  banned_.insert(host.subscriber());
  return true;
}

}  // namespace mazechase::server
