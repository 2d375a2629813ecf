#pragma once

#include <string_view>

#include "client/ui/geometry.hpp"
#include "common/base/message.hpp"
#include "common/sim/actors/ghost_kinds.hpp"

namespace mazechase::view {

// How a kind of ghost looks, and what the help says of it.
struct GhostArt {
  float (*shape)(Vec p, float step);  // a distance function; `step` goes from 0 to 1 as it walks
  float eye_level;                    // in radii below its centre
  Colour colour;
  Term title;
  Term habit;
};

const GhostArt& art_of(sim::GhostKind kind);

}  // namespace mazechase::view
