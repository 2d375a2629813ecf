// Tells everyone in a room what it looks like: a snapshot each frame, and the setup and the roster when they change.
#pragma once

#include <functional>

#include "server/core/seating.hpp"

namespace mazechase::server {

class Broadcaster {
 public:
  struct Listener {
    Session* session = nullptr;
    Viewpoint viewpoint = Viewpoint::whole_board;
    wire::SetupId setup_sent{};
    std::uint32_t roster_sent = 0;
    wire::Allowance updates;
  };

  // The room as it stands after a frame.
  struct News {
    const wire::Scene& scene;
    const PreparedSetup& setup;
    const Seating& seating;
    std::function<wire::Roster(sim::SeatSet yours)> roster;
  };

  void add(Session& session) { listeners_.push_back({&session}); }
  void remove(const Session& session);
  // Players and spectators.
  [[nodiscard]] const std::vector<Listener>& listeners() const { return listeners_; }

  void roster_changed() { ++roster_version_; }
  // Hundreds may come and go, so their number is passed on only every two seconds.
  void spectators_changed() { spectators_changed_ = true; }

  void broadcast(const News& news, Context& context);

  // The baselines that the next frame will be encoded against, for Room::prefetch().
  [[nodiscard]] const wire::Scene* baseline_near(wire::Frame frame) const { return baselines_[0].place_of(frame); }

 private:
  void update(Listener& listener, sim::SeatSet seats, const News& news, Context& context) const;

  std::vector<Listener> listeners_;
  std::uint32_t roster_version_ = 1;
  bool spectators_changed_ = false;
  std::array<wire::Baselines, kViewpoints.size()> baselines_;
};

}  // namespace mazechase::server
