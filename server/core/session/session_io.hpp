#pragma once

#include "common/link/crypto.hpp"
#include "common/link/datagram.hpp"
#include "common/protocol/packets.hpp"
#include "server/core/counters.hpp"
#include "server/core/session/snapshot_cache.hpp"

namespace mazechase::server {

// What all sessions send through: the outlet, the time, and buffers that they use in turn.
struct SessionIo {
  void send(const wire::Path& path, std::string_view datagram) {
    ++counters.datagrams_out;
    counters.bytes_out += datagram.size();
    outlet.send(path, datagram);
  }

  wire::Outlet& outlet;
  wire::Entropy& entropy;
  Counters& counters;
  wire::Time now;
  // The ticks are running late. Until they have caught up, bots do not think and snapshots are left out.
  bool is_hurried = false;
  bool takes_lanes = true;  // they cost acknowledgements, so a busy server adds none

  wire::PacketCodec packets;
  wire::DatagramBuffer buffer{};
  SnapshotCache snapshots;
};

}  // namespace mazechase::server
