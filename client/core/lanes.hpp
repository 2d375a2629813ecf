// When a session opens further lanes, and which lane takes the next packet.
#pragma once

#include <array>
#include <optional>

#include "common/link/time.hpp"
#include "common/link/uplink.hpp"

namespace mazechase::client {

class Lanes {
 public:
  // How many the server allows, with the first.
  void allow(std::size_t count);

  void note_packet(wire::Lane lane, wire::Time now);
  // Lanes cost acknowledgements, so they are opened only once the snapshots have stalled.
  void note_snapshot(wire::Time now);

  // Opens and closes lanes. Returns one that has brought nothing lately, and is due to be shown to the server.
  std::optional<wire::Lane> tend(wire::Uplink& uplink, wire::Time now);

  wire::Lane next(wire::Time now);
  // How many have brought something lately.
  [[nodiscard]] std::size_t flowing(wire::Time now) const;

 private:
  struct Entry {
    [[nodiscard]] bool flows(wire::Time now) const;

    std::optional<wire::Time> opened;
    std::optional<wire::Time> last_heard;
    wire::Time last_probed;
    wire::Time next_try;
    int failures = 0;  // in a row
  };

  std::array<Entry, wire::kMostLanes> lanes_{};
  std::size_t allowed_ = 1;
  std::size_t turn_ = 0;
  bool are_wanted_ = false;
  std::optional<wire::Time> last_snapshot_;
  std::optional<wire::Time> last_stall_;
};

}  // namespace mazechase::client
