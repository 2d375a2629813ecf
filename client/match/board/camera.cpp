#include "client/match/board/camera.hpp"

#include <utility>

#include "client/ui/gestures.hpp"

namespace mazechase::view {
namespace {

constexpr float kLargestZoomedCell = 48;
// The walls are one image, and Safari gives a page no larger one.
constexpr float kLargestImagePixels = 4096;

// The middle stops short of the maze's edges.
float kept_inside(float middle, float first, float cells, float cells_shown) {
  const float slack = std::max(0.F, cells - cells_shown) / 2;
  const float centre = first + (cells - 1) / 2;
  return std::clamp(middle, centre - slack, centre + slack);
}

}  // namespace

float Camera::cell_for(const sim::Maze& maze, Box window, float scale, const Wish& wish) const {
  const float largest = std::min(kLargestZoomedCell * scale,
                                 kLargestImagePixels / static_cast<float>(std::max(maze.width(), maze.height()) + 1));
  const float pixels = std::ceil(chosen_cell_.value_or(wish.least_cell) * scale - 0.01F);
  return std::max(BoardPlace(maze, window, scale).cell, std::min(pixels, std::floor(largest)) / scale);
}

bool Camera::crops(const sim::Maze& maze, Box window, float scale, const Wish& wish) const {
  return cell_for(maze, window, scale, wish) > BoardPlace(maze, window, scale).cell;
}

void Camera::zoom(int steps) {
  if (steps != 0) chosen_cell_ = cell_ * std::pow(kZoomStep, static_cast<float>(steps));
}

// It glides, but never so far behind that a runner who comes out of a tunnel is out of sight.
void Camera::follow(sim::Point subject, Box window, double seconds) {
  constexpr double kCatchUpsPerSecond = 12;
  constexpr float kMostLag = 0.3F;  // of the window
  const double elapsed = seconds - std::exchange(seconds_, seconds);
  const float share = elapsed < 0 ? 1 : static_cast<float>(1 - std::exp(-kCatchUpsPerSecond * elapsed));
  const Vec cells = Vec{static_cast<float>(subject.x), static_cast<float>(subject.y)} * (1.F / sim::kCellUnits);
  const Vec lag = (middle_ - cells) * (1 - share);
  const Vec most = Vec{std::abs(window.w), std::abs(window.h)} * (kMostLag / cell_);
  middle_ = cells + Vec{std::clamp(lag.x, -most.x, most.x), std::clamp(lag.y, -most.y, most.y)};
}

BoardPlace Camera::aim(const sim::Maze& maze, Box window, float scale, const Wish& wish) {
  cell_ = cell_for(maze, window, scale, wish);
  if (wish.subject) follow(*wish.subject, window, wish.seconds);
  const Box cells = cells_in_use(maze);
  middle_ = {kept_inside(middle_.x, cells.x, cells.w, window.w / cell_),
             kept_inside(middle_.y, cells.y, cells.h, window.h / cell_)};
  return {maze, window, scale, cell_, middle_};
}

}  // namespace mazechase::view
