// What a room is given back after the server has restarted.
#pragma once

#include "server/core/cup/cup.hpp"
#include "server/core/room/big_screen.hpp"
#include "server/core/room/seats/identities.hpp"

namespace mazechase::server {

struct SavedRoom {
  wire::RoomSettings settings;
  std::vector<Identities::Identity> players;
  wire::PlayerId owner{};
  std::optional<BigScreens::Claim> screen;
  std::optional<Cup::Progress> cup;
};

// This one keeps nothing. No call may block. A key is a digest of the room's name and its password.
class RoomKeeper {
 public:
  virtual ~RoomKeeper() = default;
  virtual std::optional<SavedRoom> recall(const std::string& /*key*/) { return std::nullopt; }
  virtual void keep(const std::string& /*key*/, const SavedRoom& /*room*/) {}
  virtual void forget(const std::string& /*key*/) {}
};

}  // namespace mazechase::server
