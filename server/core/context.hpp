#pragma once

#include "common/link/crypto.hpp"
#include "common/link/datagram.hpp"
#include "common/protocol/packets.hpp"
#include "server/core/config.hpp"
#include "server/core/counters.hpp"
#include "server/core/match_starts.hpp"
#include "server/core/maze_budget.hpp"
#include "server/core/ports.hpp"
#include "server/core/replay_keys.hpp"
#include "server/core/setup_shelf.hpp"
#include "server/core/snapshot_cache.hpp"
#include "server/core/workshop.hpp"

namespace mazechase::server {

// What all the parts of the core share. Sessions and rooms are handed it with each call, so none points back.
struct Context {
  Context(CoreConfig settings, wire::Entropy entropy, wire::Outlet& outlet, Archive& archive, Journal& journal)
      : config(std::move(settings)),
        entropy(entropy),
        identity_seed(config.identity.value_or(this->entropy.draw<wire::IdentitySeed>())),
        archive(archive),
        journal(journal),
        shelf(config.own_course),
        maze_budget(this->entropy),
        outlet_(outlet) {}

  void send(const wire::Path& path, std::string_view datagram) {
    ++counters.datagrams_out;
    counters.bytes_out += datagram.size();
    outlet_.send(path, datagram);
  }

  bool is_usual_source(const wire::Path& path) { return outlet_.is_usual_source(path); }
  bool is_backed_up(const wire::Endpoint& peer) { return outlet_.is_backed_up(peer); }

  // Of the whole server. Empty if it is open.
  [[nodiscard]] const std::string& password() const { return config.password.empty() ? secret : config.password; }

  const CoreConfig config;
  wire::Entropy entropy;
  const wire::IdentitySeed identity_seed;
  const ReplayKeys replay_keys{identity_seed};
  Archive& archive;
  Journal& journal;
  SetupShelf shelf;
  Counters counters;
  wire::Time now;
  bool draining = false;
  Load load = Load::calm;
  // The ticks are running late. Until they have caught up, bots do not think and snapshots are left out.
  bool is_hurried = false;
  MatchStarts starts;
  MazeBudget maze_budget;
  Workshop* workshop = nullptr;  // without one, a maze is prepared on the spot
  wire::PageLocation page;
  std::string secret;  // made up while the server runs, in place of a password

  // Scratch space.
  wire::PacketCodec packets;
  wire::DatagramBuffer buffer{};
  SnapshotCache snapshots;

 private:
  wire::Outlet& outlet_;
};

}  // namespace mazechase::server
