// Which part of the maze shows, and how large.
#pragma once

#include "client/match/board/board.hpp"

namespace mazechase::view {

// The least cell that can be read at arm's length, in the system's units.
inline constexpr float kReadableCell = 16;

class Camera {
 public:
  struct Wish {
    std::optional<sim::Point> subject;  // to keep in the middle; without one the view stays where it is
    float least_cell = 0;               // until the player zooms
    double seconds = 0;
  };

  // Whether a window of that size would show only a part of the maze.
  [[nodiscard]] bool crops(const sim::Maze& maze, Box window, float scale, const Wish& wish) const;
  BoardPlace aim(const sim::Maze& maze, Box window, float scale, const Wish& wish);

  void zoom(int steps);
  void pan(Vec points) { middle_ = middle_ - points * (1 / cell_); }

 private:
  [[nodiscard]] float cell_for(const sim::Maze& maze, Box window, float scale, const Wish& wish) const;
  void follow(sim::Point subject, Box window, double seconds);

  std::optional<float> chosen_cell_;
  float cell_ = 1;
  Vec middle_;  // of what shows, in cells
  double seconds_ = 0;
};

}  // namespace mazechase::view
