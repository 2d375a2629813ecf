// Which control comes next, for keys and controllers.
#pragma once

#include <span>
#include <string>

#include <optional>
#include "client/ui/geometry.hpp"

namespace mazechase::view {

enum class Rank : bool { plain, primary };  // the primary control has the focus at first

struct FocusTarget {
  std::string id;
  Box box;
  Rank rank = Rank::plain;
  std::optional<Box> window;  // of the region that it scrolls in
};

// The nearest control that way, by preference one in line; or `from` if there is none. Up and down go round.
const FocusTarget& neighbour(std::span<const FocusTarget> targets, const FocusTarget& from, Way way);

}  // namespace mazechase::view
