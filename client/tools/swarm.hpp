// Many real clients in one process.
#pragma once

#include <map>
#include <set>

#include "client/core/autopilot.hpp"
#include "common/protocol/links/address.hpp"

namespace mazechase::tools {

struct SwarmOptions {
  wire::Address address;
  int players = 1;
  int spectators = 0;
  int room_size = 0;   // 0: all in the address's room
  double seconds = 0;  // 0: until a signal, or until every client has been sent away
  client::Autopilot::Style style = client::Autopilot::Style::smart;
  bot::Strength strength = bot::Strength::hard;
  std::string name = "Bot";
  std::string password;
  wire::RoomSettings settings;
  bool waits = false;
  std::uint64_t seed = 0;
  std::optional<wire::Transport> transport;
};

struct SwarmReport {
  int clients = 0;
  client::ClientCounters totals;
  std::map<std::string, int> failures;  // how many could not join, by reason
  std::set<std::string> remarks;
  std::optional<wire::Scene> last_scene;  // the first client's
};

SwarmReport run_swarm(const SwarmOptions& options);

}  // namespace mazechase::tools
