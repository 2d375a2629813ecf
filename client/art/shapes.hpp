// The shapes of the game's own figures.
#pragma once

#include "client/ui/drawing/raster.hpp"

namespace mazechase::view {

inline constexpr int kGhostPoses = 8;
inline constexpr int kFruits = 3;
inline constexpr int kBlazePoses = 4;

namespace shapes {

float runner(Vec p, int pose);
float ghost(Vec p, int pose);  // kind * kGhostPoses + step
float symbol(Vec p, int seat);
float fruit(Vec p, int which);
float leaf(Vec p, int pose);
float frown(Vec p, int pose);
float crown(Vec p, int pose);
float blaze(Vec p, int pose);
float sights(Vec p, int pose);
float face(Vec p, int mood);  // smiling, in tears, or surprised

}  // namespace shapes
}  // namespace mazechase::view
