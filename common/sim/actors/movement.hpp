// How any actor travels along the corridors.
#pragma once

#include <algorithm>
#include <cstdlib>

#include "common/sim/maze.hpp"
#include "common/sim/rules/rules.hpp"

namespace mazechase::sim {

constexpr std::array<Direction, 4> tie_order(const Rules& rules) {
  if (rules.ties_vertical_first != 0) return kDirections;
  return {Direction::left, Direction::right, Direction::up, Direction::down};
}

// Units to the next centre along the heading; 0 on a centre.
constexpr int units_to_centre(const Actor& actor) {
  // One coordinate is always a whole number of cells.
  const auto past = static_cast<int>(static_cast<unsigned>(actor.at.x + actor.at.y) % kCellUnits);
  return past == 0 || actor.heading < Direction::down ? past : kCellUnits - past;
}

inline void advance(Actor& actor, int units, const Maze& maze) {
  const Cell way = offset(actor.heading);
  actor.at = maze.wrap(Point{actor.at.x + way.x * units, actor.at.y + way.y * units});
}

// The cell whose centre the actor stands on, or reaches next.
inline Cell cell_ahead(Actor actor, const Maze& maze) {
  advance(actor, units_to_centre(actor), maze);
  return cell_of(actor.at);
}

// The cell whose centre the actor stands on, or passed last.
inline Cell cell_behind(Actor actor, const Maze& maze) {
  actor.heading = opposite(actor.heading);
  return cell_ahead(actor, maze);
}

// One tick's move. On a centre with movement left, `decide(cell)` may set the heading, and says whether to go on.
// No speed covers a whole cell, so it is called at most once.
template <class Decide>
void travel(Actor& actor, int speed, const Maze& maze, Decide decide) {
  actor.pace = static_cast<std::uint16_t>(speed);
  int units = speed;
  if (const int gap = units_to_centre(actor); gap < speed) {
    advance(actor, gap, maze);
    units -= gap;
    if (!decide(cell_of(actor.at))) {
      actor.pace = 0;
      return;
    }
  }
  advance(actor, units, maze);
}

// The open exit with the least cost; ties go by the rules' order.
template <class Cost>
Direction cheapest_exit(Exits exits, const Rules& rules, Cost cost) {
  Direction best = Direction::none;
  int least = 0;
  for (const Direction direction : tie_order(rules)) {
    if (!exits.has(direction)) continue;
    if (const int price = cost(direction); best == Direction::none || price < least) {
      best = direction;
      least = price;
    }
  }
  return best;
}

inline Actor placed_at(Cell cell, Direction preferred, const FloorPlan& maze, const Rules& rules) {
  const Direction heading = cheapest_exit(maze.exits(cell), rules, [&](Direction way) { return way != preferred; });
  return {centre_of(cell), heading == Direction::none ? preferred : heading};
}

inline bool touching(Point a, Point b, const Maze& maze) {
  const auto near = [](int apart, int cells) {
    return std::abs(apart) < kCellUnits / 2 || std::abs(apart) > cells * kCellUnits - kCellUnits / 2;
  };
  return near(a.x - b.x, maze.width()) && near(a.y - b.y, maze.height());
}

}  // namespace mazechase::sim
