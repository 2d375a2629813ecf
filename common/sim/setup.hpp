#pragma once

#include <memory>
#include <string>
#include <vector>

#include "common/sim/maze.hpp"
#include "common/sim/rules/rules.hpp"

namespace mazechase::sim {

class Mode;

inline constexpr std::size_t kMaxCourseMazes = 8;

// The mazes that a match plays, one per level in turn.
struct Course {
  std::string name;
  std::vector<std::shared_ptr<const Maze>> mazes;
};

// Everything about a match that never changes.
struct Setup {
  Rules rules;
  const Mode* mode = nullptr;
  Course course;

  [[nodiscard]] const std::shared_ptr<const Maze>& maze_at(int level) const {
    return course.mazes[static_cast<unsigned>(level - 1) % static_cast<unsigned>(course.mazes.size())];
  }
};

}  // namespace mazechase::sim
