// The shapes that any program's controls might show.
#pragma once

#include <functional>

#include "client/ui/geometry.hpp"

namespace mazechase::view {

inline constexpr int kArcSteps = 48;

namespace shapes {

float dot(Vec p, int pose);
float arc(Vec p, int steps);  // that many kArcSteps of the circle
float arrow(Vec p, int way);
float chevron(Vec p, int way);
float tick(Vec p, int pose);
float cross(Vec p, int pose);
float lock(Vec p, int pose);
float pause(Vec p, int pose);
float menu(Vec p, int pose);
float speech(Vec p, int pose);
float star(Vec p, int pose);
float skip(Vec p, int way);
float undo(Vec p, int way);  // left to undo, right to redo
float pan(Vec p, int pose);
float plus(Vec p, int pose);
float lens(Vec p, int pose);
float bin(Vec p, int pose);
float calendar(Vec p, int pose);

}  // namespace shapes
}  // namespace mazechase::view
