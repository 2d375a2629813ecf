// A copy of what the core knows, for the threads that answer HTTP.
#pragma once

#include <string>
#include <vector>

#include "common/link/seal.hpp"
#include "common/protocol/evening.hpp"
#include "common/protocol/scene.hpp"
#include "server/core/counters.hpp"

namespace mazechase::server {

struct ClientStatus {
  std::string name;
  std::optional<sim::Seat> seat;
  wire::Outfit outfit{};
  std::uint32_t score = 0;
  bool bot = false;
  std::optional<wire::SessionId> session;
  wire::Host address;
};

struct RoomStatus {
  std::string name;
  std::string password;
  std::string rules;
  std::string mode;
  std::string maze;
  wire::Stage stage = wire::Stage::lobby;
  sim::Tick tick;
  std::vector<ClientStatus> players;
  std::vector<ClientStatus> spectators;
  std::string withheld_replay;  // of a dark match that is still running
  std::vector<ClientStatus> line;
  std::optional<wire::CupReport> cup;
  std::string running_cup;  // its CupOutcome::id
  bool is_a_daily_run = false;
};

struct CoreStatus {
  std::vector<RoomStatus> rooms;
  std::size_t clients = 0;
  bool draining = false;
  Counters counters;
  std::optional<std::uint16_t> public_udp_port;  // if it is known not to be the one that is listened on
  std::string secret;                            // after Core::lock()
};

}  // namespace mazechase::server
