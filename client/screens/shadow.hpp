#pragma once

#include "client/screens/platform.hpp"
#include "common/replay/timeline.hpp"

namespace mazechase::view {

// The player's best run on a maze, played back beside the present one.
class Shadow {
 public:
  // Before each match. There is none if the best run has no replay here, or was not of this very match.
  void choose(Platform& platform, const sim::Setup& setup);
  void clear() { run_.reset(); }

  // Null once that run is over.
  const sim::State* at(sim::Tick tick);

 private:
  std::unique_ptr<replay::Timeline> run_;
};

}  // namespace mazechase::view
