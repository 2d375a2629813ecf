#include "client/ui/focus.hpp"

#include <limits>

namespace mazechase::view {
namespace {

constexpr float kCostOfGoingRound = 1e5F;
constexpr float kCostOfAStepAside = 8;
constexpr float kCostOfARaggedEdge = 0.01F;  // only breaks ties, in favour of a shared left edge

// The space between two stretches of a line.
float gap_between(float start, float length, float other_start, float other_length) {
  return std::max({other_start - start - length, start - other_start - other_length, 0.F});
}

}  // namespace

const FocusTarget& neighbour(std::span<const FocusTarget> targets, const FocusTarget& from, Way way) {
  const bool vertical = way == Way::up || way == Way::down;
  const FocusTarget* best = &from;
  float least = std::numeric_limits<float>::max();
  for (const FocusTarget& target : targets) {
    const float gap_across = gap_between(from.box.x, from.box.w, target.box.x, target.box.w);
    const float gap_down = gap_between(from.box.y, from.box.h, target.box.y, target.box.h);
    const float ahead = (target.box.centre() - from.box.centre()).dot(vec_of(way));
    const bool is_level = (vertical ? gap_down : gap_across) == 0;
    if (is_level || (ahead < 0 && !vertical)) continue;

    float cost = ahead + (vertical ? gap_across : gap_down) * kCostOfAStepAside;
    if (ahead < 0) cost += kCostOfGoingRound;
    if (vertical) cost += std::abs(target.box.x - from.box.x) * kCostOfARaggedEdge;
    if (cost < least) best = &target;
    least = std::min(least, cost);
  }
  return *best;
}

}  // namespace mazechase::view
