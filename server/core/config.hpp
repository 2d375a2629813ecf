#pragma once

#include <optional>
#include <string>

#include "common/sim/catalog.hpp"
#include "common/wire/messages.hpp"

namespace mazechase::server {

inline constexpr std::size_t kMaxSpectators = 512;

struct CoreConfig {
  std::string name = "mazechase";
  std::string password;
  // What a new room starts with. Every member is set.
  wire::RoomSettings defaults{std::string(sim::kDefaultRules), std::string(sim::kDefaultMode),
                              std::string(wire::kDefaultMaze), 0, bot::Strength::normal};
  std::optional<sim::Course> own_course;  // the host's maze file, offered beside the built-in ones
  int max_rooms = 512;
  int max_clients = 1024;
  int max_clients_per_ip = 64;
};

}  // namespace mazechase::server
