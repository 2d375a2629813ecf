// A match on the screen. Playing, watching and replaying all draw through this.
#pragma once

#include "client/view/effects.hpp"
#include "client/view/screen.hpp"

namespace mazechase::view {

class MatchView {
 public:
  struct Options {
    double seconds = 0;
    bool may_show_targets = false;
    bool audible = true;
    std::optional<std::uint32_t> best;
  };

  // What is left free beside the board.
  struct Margins {
    Box left;
    Box right;
  };

  Margins run(Pass& pass, Box area, const client::Picture& picture, const Cast& cast, const Options& options);
  void toggle_targets() { targets_ = !targets_; }

 private:
  void point_out_own(Pass& pass, const BoardPlace& place, const client::Picture& picture, const Cast& cast);

  Effects effects_;
  bool targets_ = false;
  double finding_until_ = 0;
  sim::PerSeat<sim::Role> roles_{};
};

}  // namespace mazechase::view
