// The further connections over which a session's datagrams are dealt. Only a session that has asked for one has this.
#pragma once

#include <array>

#include "common/link/datagram.hpp"
#include "common/link/time.hpp"
#include "common/link/uplink.hpp"

namespace mazechase::server {

class Lanes {
 public:
  [[nodiscard]] bool has(wire::Lane lane, const wire::Endpoint& from) const { return lanes_[index(lane)].peer == from; }
  void hear(wire::Lane lane, const wire::Endpoint& from, wire::Time now) { lanes_[index(lane)] = {from, now}; }

  // The next in turn that is alive and has room, or else the first. So a lane needs no notice that it has closed.
  wire::Endpoint next(const wire::Endpoint& first, wire::Outlet& outlet, wire::Time now) {
    constexpr std::chrono::seconds kSilence{1};
    for (std::size_t tried = 0; tried < lanes_.size(); ++tried) {
      turn_ = (turn_ + 1) % lanes_.size();
      const wire::Endpoint& peer = turn_ == 0 ? first : lanes_[turn_].peer;
      const bool is_alive = turn_ == 0 || (peer.is_stream() && now - lanes_[turn_].last_heard < kSilence);
      if (is_alive && !outlet.is_backed_up(peer)) return peer;
    }
    return first;
  }

 private:
  struct Entry {
    wire::Endpoint peer;
    wire::Time last_heard;
  };

  std::array<Entry, wire::kMostLanes> lanes_{};  // the first is the session's own path, and stays empty
  std::size_t turn_ = 0;
};

}  // namespace mazechase::server
