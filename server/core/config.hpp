#pragma once

#include <optional>
#include <string>

#include "common/link/crypto.hpp"
#include "common/maze/built_in.hpp"
#include "common/protocol/messages.hpp"
#include "common/sim/rules/catalog.hpp"

namespace mazechase::server {

inline constexpr std::size_t kMaxSpectators = 512;
inline constexpr std::size_t kMaxBans = 4096;

// Sessions beyond the limits, so that someone whose seat is held can get as far as asking for it.
inline constexpr int kSpareSessions = 16;

struct CoreConfig {
  std::string name = "mazechase";
  std::string password;
  // What a new room starts with. Every member but the length is set.
  wire::RoomSettings defaults{std::string(sim::kDefaultRules), std::string(sim::kDefaultMode),
                              std::string(maze::kDefaultMaze), 0, bot::Strength::normal};
  std::optional<sim::Course> own_course;  // the host's maze file, offered beside the built-in ones
  std::optional<sim::Setup> only_setup;   // for a race: every match is this one, whatever the settings
  int max_rooms = 512;
  int max_clients = 1024;
  int max_clients_per_ip = 64;
  std::vector<std::string> public_rooms;       // which nobody can lock, or remove others from
  std::optional<wire::IdentitySeed> identity;  // without one, each run is another server to its clients
  std::int64_t seconds_since_1970 = 0;         // at the start, for today's maze
  bool takes_mazes = true;                     // from rooms' owners
  bool is_in_a_game = false;                   // then it is one room, whose host is the player at this computer
};

}  // namespace mazechase::server
