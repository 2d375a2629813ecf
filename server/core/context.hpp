#pragma once

#include "common/link/crypto.hpp"
#include "common/link/datagram.hpp"
#include "common/protocol/packets.hpp"
#include "server/core/config.hpp"
#include "server/core/counters.hpp"
#include "server/core/match_starts.hpp"
#include "server/core/maze_budget.hpp"
#include "server/core/ports.hpp"
#include "server/core/setup_shelf.hpp"
#include "server/core/snapshot_cache.hpp"
#include "server/core/workshop.hpp"

namespace mazechase::server {

// What all the parts of the core share. Sessions and rooms are handed it with each call, so none points back.
struct Context {
  Context(CoreConfig settings, wire::Entropy entropy, wire::Outlet& outlet, Archive& archive, Journal& journal)
      : config(std::move(settings)),
        entropy(entropy),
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

  const CoreConfig config;
  wire::Entropy entropy;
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

  // Scratch space.
  wire::PacketCodec packets;
  wire::DatagramBuffer buffer{};
  SnapshotCache snapshots;

 private:
  wire::Outlet& outlet_;
};

}  // namespace mazechase::server
