// Who gets in: bans, capacity and passwords, and the way from a join to a place in a room.
#pragma once

#include <set>

#include "common/link/address_limiter.hpp"
#include "server/core/registry.hpp"

namespace mazechase::server {

class Admission {
 public:
  Admission(Registry& registry, const ServerInfo& server, const LoadControl& load, SessionIo& io, Journal& journal);

  // Why that address may not have another session, if that is so.
  [[nodiscard]] std::optional<wire::Refusal> check_caller(const wire::Host& host) const;

  // A client's first request. It ends in a room, at the list of rooms, or refused.
  void join(Client& client, wire::Join request);
  // For a spectator who came before the room's first player.
  void enter_if_awaited_room_is_open(Client& client);
  // One that asks too often is answered later, once.
  void list_rooms(Client& client);
  void refuse(Client& client, const wire::Refusal& refusal);

  // False if the list is full, or if that address was not on it.
  bool ban(const wire::Host& host);
  bool unban(const wire::Host& host) { return banned_.erase(host.subscriber()) > 0; }
  [[nodiscard]] const std::set<wire::Host>& bans() const { return banned_; }

 private:
  using Verdict = std::optional<wire::Refusal>;  // nothing for "go on"
  enum class Lock : bool { server, room };

  [[nodiscard]] Verdict check_capacity(int everyone, int from_its_address, int spare) const;
  [[nodiscard]] Verdict check_newcomer(const Client& client) const;
  [[nodiscard]] Verdict check_room_name(const wire::Join& join) const;
  Verdict check_password(const Client& client, const std::string& wanted, Lock lock);
  Verdict open_room(const Client& client);
  void enter(Client& client, Room& room);
  void deny_choices(Session& session, const Room& room);

  Registry& registry_;
  const ServerInfo& server_;
  const LoadControl& load_;
  SessionIo& io_;
  Journal& journal_;
  wire::AddressLimiter wrong_passwords_;
  wire::AddressLimiter room_openings_;
  std::set<wire::Host> banned_;
};

}  // namespace mazechase::server
