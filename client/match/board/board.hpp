// The maze and everything on it.
#pragma once

#include "client/art/figures.hpp"
#include "client/core/picture.hpp"
#include "client/match/board/cast.hpp"
#include "client/profile/settings.hpp"

namespace mazechase::view {

// Without the rows and columns at its edges that hold neither a wall nor floor that can be reached.
Box cells_in_use(const sim::Maze& maze);

// Where a maze is on the screen. A cell is a whole number of pixels, so that its lines are sharp.
struct BoardPlace {
  // All of it, as large as fits.
  BoardPlace(const sim::Maze& maze, Box area, float scale);
  // As much as fits at that size, around the cell `middle`.
  BoardPlace(const sim::Maze& maze, Box area, float scale, float cell, Vec middle);

  [[nodiscard]] Vec at(sim::Point point) const {
    return origin + Vec{static_cast<float>(point.x), static_cast<float>(point.y)} * (cell / sim::kCellUnits);
  }
  [[nodiscard]] Vec at(sim::Cell place) const { return at(sim::centre_of(place)); }
  [[nodiscard]] float actor_size() const { return cell * 1.5F; }
  [[nodiscard]] bool is_cropped() const { return box.w < extent.w - 1 || box.h < extent.h - 1; }

  float cell;
  Vec origin;
  Box extent;  // of the whole maze
  Box box;     // of the part that shows
};

// An earlier run, at the same tick as the one that is shown.
struct Shadow {
  std::optional<sim::Actor> body;  // while it was on the board
  std::uint32_t score = 0;
  std::string name;  // empty for the player's own best
};

// Of that state's first runner.
Shadow shadow_of(const sim::State& state);

struct BoardOptions {
  double seconds = 0;  // for what moves by itself
  bool targets = false;
  float celebration = 0;  // how brightly the walls are lit
  bool ghosts = true;
  sim::SeatSet hidden;
  std::optional<sim::Actor> shadow;
};

void draw_board(Canvas& canvas, const BoardPlace& place, const client::Picture& picture, const Cast& cast,
                const Settings& settings, const BoardOptions& options);

// Runners pass through each other, so those who meet are drawn fanned out.
Vec runner_centre(const BoardPlace& place, const sim::State& state, sim::Seat seat);

// Among rivals, the one who is ahead: in this round, where a bite pays double for it.
sim::MaybeSeat crowned(const client::Picture& picture);

// To those who steer `own`. A frightened ghost looks edible only if they can eat it, and harmless only if it is.
GhostLook look_of(const sim::State& state, const sim::Setup& setup, int ghost, sim::SeatSet own);

// "chasing"
std::string doing_of(sim::GhostMode mode);
// A steered ghost wears its player's colour.
Colour ghost_colour(const sim::State& state, const sim::Rules& rules, int ghost, const Palette& palette);

}  // namespace mazechase::view
