// A recorded match on the screen, at any moment of it. The viewer and clips both draw through this.
#pragma once

#include "client/match/match_view.hpp"
#include "common/replay/timeline.hpp"

namespace mazechase::view {

// How a replay is looked at.
struct Outlook {
  sim::MaybeSeat followed;
  bool is_close_up = true;  // on whoever is followed
  bool as_hunters = false;
  bool shows_targets = false;
};

class ReplayView {
 public:
  explicit ReplayView(std::shared_ptr<replay::Timeline> timeline);

  // `position` is in ticks.
  MatchView::Drawn draw(Canvas& canvas, Box area, double position, const Outlook& outlook, const Settings& settings);

  [[nodiscard]] Cast cast_at(sim::Tick tick) const;
  void take(const Gesture& gesture, bool may_pan) { match_.take(gesture, may_pan); }

 private:
  std::shared_ptr<replay::Timeline> timeline_;
  std::shared_ptr<const sim::Setup> setup_;
  MatchView match_;
};

}  // namespace mazechase::view
