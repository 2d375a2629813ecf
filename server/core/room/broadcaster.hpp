// Tells everyone in a room what it looks like: a snapshot each frame, and the setup and the roster when they change.
#pragma once

#include <bitset>
#include <functional>

#include "server/core/mazes/setup_shelf.hpp"
#include "server/core/room/roster_version.hpp"
#include "server/core/room/seats/seating.hpp"

namespace mazechase::server {

class Broadcaster {
 public:
  struct Listener {
    Session* session = nullptr;
    wire::Frame first_frame;
    // By each baseline's slot. A delta is against what this client was sent, also just after it has changed sides.
    std::bitset<wire::kBaselinesKept> had_hunters_view;
    wire::SetupId setup_sent{};
    std::optional<RosterVersion> roster_sent;
    wire::Allowance updates;
  };

  // The room as it stands after a frame.
  struct RoomView {
    const wire::Scene& scene;
    const PreparedSetup& setup;
    const Seating& seating;
    const RecentEvents& events;
    std::function<wire::Roster(const Session& reader)> roster;
  };

  Broadcaster(SessionIo& io, RosterVersion& roster_version) : io_(io), roster_version_(roster_version) {}

  void add(Session& session, wire::Frame first_frame) { listeners_.push_back({&session, first_frame}); }
  void remove(const Session& session);
  // Players and spectators.
  [[nodiscard]] const std::vector<Listener>& listeners() const { return listeners_; }

  // Hundreds may come and go, so their number is passed on only every two seconds.
  void spectators_changed() { spectators_changed_ = true; }

  void broadcast(const RoomView& view);
  // Tells all who are keeping up.
  void mention(const wire::Notice& notice) const;

  // The baselines that the next frame will be encoded against, for Room::prefetch_parts().
  [[nodiscard]] const wire::Scene* baseline_near(wire::Frame frame) const { return baselines_.place_of(frame); }

 private:
  void send_snapshot(Listener& listener, Viewpoint viewpoint, wire::Frame frame) const;
  void update(Listener& listener, const RoomView& view) const;

  SessionIo& io_;
  RosterVersion& roster_version_;
  std::vector<Listener> listeners_;

  bool spectators_changed_ = false;
  wire::Baselines baselines_;
  std::unique_ptr<wire::Baselines> hunters_baselines_;  // from the room's first dark match on
};

}  // namespace mazechase::server
