// Those whom a room's owner has removed, for as long as the room is open.
#pragma once

#include <optional>
#include <set>
#include <string>
#include <vector>

#include "common/link/datagram.hpp"
#include "common/protocol/messages.hpp"
#include "server/core/room/roster_version.hpp"

namespace mazechase::server {

// What a client can be known again by.
struct Visitor {
  wire::ResumeToken token;
  std::optional<wire::DeviceId> device;
  wire::Host origin;
  std::vector<std::string> names;
};

// A ban follows the player's device, and their name at their address. Housemates are let in, unless the owner has
// banned the whole address.
class BanList {
 public:
  static constexpr std::size_t kMost = 256;

  struct Ban {
    Visitor player;
    bool whole_address = false;
    std::set<wire::ResumeToken> seated;    // the others who had a seat then: the owner saw them, and let them stay
    std::set<wire::ResumeToken> watching;  // who may be the same player: they can watch on, but not sit down

    [[nodiscard]] bool may_be(const Visitor& watcher) const;
  };

  explicit BanList(RosterVersion& roster_version) : roster_version_(roster_version) {}

  [[nodiscard]] bool is_full() const { return bans_.size() == kMost; }
  void add(Ban ban);
  void lift(wire::RemovalId id);

  [[nodiscard]] bool keeps_out(const Visitor& visitor, wire::Intent intent) const;
  // Newest first, and as many as a roster holds.
  [[nodiscard]] std::vector<wire::Removal> latest() const;

 private:
  RosterVersion& roster_version_;
  std::vector<std::pair<wire::RemovalId, Ban>> bans_;
  std::uint32_t added_ = 0;
};

}  // namespace mazechase::server
