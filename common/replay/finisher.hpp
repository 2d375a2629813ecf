#pragma once

#include <cstdint>
#include <string>

namespace mazechase::replay {

// A player of a wire::Result, as it is stored.
struct Finisher {
  std::string name;
  int place = 1;
  std::uint32_t score = 0;
  bool bot = false;
  bool left = false;
  std::uint32_t stand_in_points = 0;
  int team = 0;  // 0 for none
  bool won = false;

  bool operator==(const Finisher&) const = default;
};

}  // namespace mazechase::replay
