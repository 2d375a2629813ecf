// What the scenarios share: the real cores on a virtual network, and a few ways to look at them.
#pragma once

#include <gmock/gmock.h>

#include "common/replay/playback.hpp"
#include "common/replay/reader.hpp"
#include "tests/support/messages.hpp"
#include "tests/support/virtual_network.hpp"

namespace mazechase::test {

using client::Status;
using server::Drop;
using sim::Direction;
using testing::ElementsAre;
using testing::HasSubstr;
using wire::Reason;
using wire::Stage;

inline const wire::RosterEntry& entry(const Peer& viewer, const std::string& name) {
  const auto& players = viewer->roster().players;
  const auto found = std::ranges::find(players, name, &wire::RosterEntry::name);
  if (found == players.end()) throw std::logic_error(name + " is not on the roster");
  return *found;
}

inline std::vector<std::string> names(const Peer& viewer) {
  std::vector<std::string> all;
  for (const wire::RosterEntry& player : viewer->roster().players) all.push_back(player.name);
  return all;
}

inline client::ClientOptions with(client::ClientOptions options, wire::RoomSettings settings) {
  options.join.settings = std::move(settings);
  return options;
}

inline client::ClientOptions with_password(client::ClientOptions options, std::string password) {
  options.join.password = std::move(password);
  return options;
}

// As VirtualNetwork::join(), from that address.
inline Peer& join_from(VirtualNetwork& network, const wire::Host& host, client::ClientOptions options) {
  Peer& peer = network.add_peer();
  peer.address.host = host;
  peer.start(std::move(options));
  network.run_until([&] { return peer->status() == Status::ended || peer->scene() != nullptr; });
  return peer;
}

// Nobody loses a versus match, so it stays as long as a test needs it.
inline server::CoreConfig versus() {
  server::CoreConfig config;
  config.defaults.mode = "versus";
  return config;
}

// Sends a request, and returns the denial if there is one.
inline std::string ask(VirtualNetwork& network, Peer& peer, const wire::Request& request) {
  peer.request(request);
  network.run_for(250ms);
  const std::vector<std::string> remarks = in_english(peer->take_remarks());
  return remarks.empty() ? "" : remarks.back();
}

inline bool is_live(VirtualNetwork& network, const Peer& peer) {
  return peer->status() == Status::in_room && peer->scene() != nullptr &&
         std::abs(network.room(peer->roster().room).scene().frame - peer.scene().frame) <= 1;
}

inline void play_to_the_end(VirtualNetwork& network) {
  ASSERT_TRUE(network.run_until([&] { return network.room().scene().stage == Stage::results; }, 10min));
  network.run_for(250ms);
}

}  // namespace mazechase::test
