// The podium and the awards at the end of a match.
#pragma once

#include "client/match/cast.hpp"
#include "client/ui/canvas.hpp"
#include "common/replay/story.hpp"
#include "common/sim/standings.hpp"

namespace mazechase::view {

void draw_podium(Canvas& canvas, const sim::Standings& standings, const Cast& cast, const Palette& palette, Box box);

inline constexpr float kAwardHeight = 42;

// Cut from the top of `area`.
void draw_awards(Canvas& canvas, const replay::Story& story, const Cast& cast, const Palette& palette, Box& area);

}  // namespace mazechase::view
