#pragma once

#include <deque>

#include "client/core/client.hpp"
#include "client/ui/drawing/canvas.hpp"

namespace mazechase::view {

// The last seconds of round trip, loss and traffic.
class NetworkGraph {
 public:
  void observe(wire::Duration round_trip, const client::ClientCounters& counters, wire::Time now);
  void draw(Canvas& canvas, Box box) const;

 private:
  struct Sample {
    wire::Time at;
    float round_trip_ms = 0;
    client::ClientCounters counters;
  };

  std::deque<Sample> samples_;
};

}  // namespace mazechase::view
