#pragma once

#include "common/sim/events.hpp"
#include "server/core/session/viewpoint.hpp"

namespace mazechase::server {

// A match's events, for as long as a snapshot may have to repeat them.
class RecentEvents {
 public:
  // Those of the tick that led to that state.
  void add(const sim::Events& events, const sim::State& state) {
    if (events.empty()) return;
    for (sim::Events& kept : by_viewpoint_) sim::keep_recent(kept, state.tick);
    for (const sim::Event& event : events) {
      by_viewpoint_[index(Viewpoint::whole_board)].push_back(event);
      if (sim::hunters_may_know(event, state)) by_viewpoint_[index(Viewpoint::hunters)].push_back(event);
    }
    newest_ = state.tick;
  }

  [[nodiscard]] sim::Events since(sim::Tick tick, Viewpoint viewpoint) const {
    if (newest_ <= tick) return {};
    sim::Events events = by_viewpoint_[index(viewpoint)];
    std::erase_if(events, [&](const sim::Event& event) { return event.tick <= tick; });
    return events;
  }

 private:
  sim::Tick newest_;
  std::array<sim::Events, kViewpoints> by_viewpoint_;
};

}  // namespace mazechase::server
