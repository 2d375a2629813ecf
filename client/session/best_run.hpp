#pragma once

#include "client/match/board.hpp"
#include "client/shell/platform.hpp"
#include "common/replay/timeline.hpp"

namespace mazechase::view {

// The player's best run on a maze, played back beside the present one.
class BestRun {
 public:
  // Before each match. There is none if the best run has no replay here, or was not of this very match.
  void choose(Platform& platform, const sim::Setup& setup);
  void clear() { run_.reset(); }

  // Nothing once that run is over.
  std::optional<Shadow> shadow_at(sim::Tick tick);

 private:
  std::unique_ptr<replay::Timeline> run_;
};

}  // namespace mazechase::view
