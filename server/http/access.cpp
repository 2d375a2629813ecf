#include "server/http/access.hpp"

#include "common/base/ranges.hpp"

namespace mazechase::server {
namespace {

bool opens_replay(const std::string& secret, const Access::Case& asked, Rights& rights) {
  if (asked.records == nullptr) return false;
  const Lock lock = asked.records->lock_for(secret);
  const auto replay = asked.records->replay(asked.replay, {.admin = true});
  rights.has_replay = rights.has_replay || (replay && replay->lock == lock);
  // Someone who fetches every replay in their room's list sends their password for the open ones too.
  const auto has_it = [&](const RoomStatus& room) { return wire::secrets_match(secret, room.password); };
  return asked.records->has_lock(lock) || ranges::any_of(asked.core.rooms, has_it);
}

bool opens_room(const std::string& secret, const Access::Case& asked, Rights& rights) {
  if (asked.request.room.empty()) return false;
  const Rights wanted{.viewer = {.key = asked.records != nullptr ? asked.records->lock_for(secret) : Lock(),
                                 .room = wire::room_key(asked.request.room)},
                      .room_password = secret};
  const auto is_it = [&](const RoomStatus& room) { return !room.password.empty() && wanted.shows(room); };
  const bool has_records = asked.records != nullptr && asked.records->has_records_of(wanted.viewer);
  if (!has_records && ranges::none_of(asked.core.rooms, is_it)) return false;
  rights.viewer.key = wanted.viewer.key;
  rights.viewer.room = wanted.viewer.room;
  rights.room_password = secret;
  return true;
}

}  // namespace

bool Rights::shows(const RoomStatus& room) const {
  if (room.password.empty() || viewer.admin) return true;
  return !room_password.empty() && wire::room_key(room.name) == viewer.room &&
         wire::secrets_match(room_password, room.password);
}

bool Access::is_long_admin_token(const std::string& secret) const {
  constexpr std::size_t kShortest = 16;
  return admin_token_.size() >= kShortest && wire::secrets_match(secret, admin_token_);
}

std::optional<Rights> Access::rights_in(const Case& asked, wire::Time now) {
  const RequestParts& request = asked.request;
  if (is_long_admin_token(request.bearer))
    return Rights{.viewer = {.admin = true}, .may_command = true, .is_let_in = true};
  if (is_long_admin_token(request.basic) && request.bearer.empty())
    return Rights{.viewer = {.admin = true}, .is_let_in = true};
  const std::scoped_lock lock(mutex_);
  Rights rights{.is_let_in = password(asked.core).empty()};

  const std::string& typed = request.bearer.empty() ? request.password : request.bearer;
  if (!asked.replay.empty()) {
    const std::string key = keys_.key_of(asked.replay);
    rights.has_replay = wire::secrets_match(typed, key) || wire::secrets_match(request.basic, key);
    if (rights.has_replay) return rights;
  }

  if (!request.basic.empty()) {
    const std::string login = request.room + ':' + request.basic;
    const bool is_known = guesses_.is_known_login(asked.peer, login);
    if (!is_known && !guesses_.has_room(asked.peer, now)) return std::nullopt;
    // A known one is tried again too, since a room may have been locked with it meanwhile.
    if (!try_secret(request.basic, asked, rights) && !is_known) {
      guesses_.count(asked.peer, now);
      guesses_.remember_login(asked.peer, login);
    }
  }

  if (typed.empty()) return rights;
  if (!guesses_.has_room(asked.peer, now)) return std::nullopt;
  if (!try_secret(typed, asked, rights)) guesses_.count(asked.peer, now);
  rights.may_command = !request.bearer.empty() && wire::secrets_match(request.bearer, admin_token_);
  return rights;
}

// Adds what the secret opens. False if that is nothing.
bool Access::try_secret(const std::string& secret, const Case& asked, Rights& rights) const {
  if (wire::secrets_match(secret, admin_token_)) {
    rights.viewer.admin = rights.is_let_in = true;
    return true;
  }
  const std::string& servers = password(asked.core);
  if (!servers.empty() && wire::secrets_match(secret, servers)) {
    rights.is_let_in = true;
    rights.server_password = secret;
    return true;
  }
  // Rooms that were locked before the server was are still their players'.
  const bool may_try_rooms = rights.is_let_in;
  return may_try_rooms &&
         (asked.replay.empty() ? opens_room(secret, asked, rights) : opens_replay(secret, asked, rights));
}

}  // namespace mazechase::server
