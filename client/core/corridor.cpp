#include "client/core/corridor.hpp"

#include "common/sim/actors/movement.hpp"

namespace mazechase::client {
namespace {

using sim::Direction;
using sim::kCellUnits;

// The two ways along the stretch between centres that a point lies on. On a centre both are already there.
std::array<sim::Actor, 2> ends_of(sim::Point point) {
  const bool across = point.x % kCellUnits != 0;
  return {{{point, across ? Direction::left : Direction::up}, {point, across ? Direction::right : Direction::down}}};
}

struct Route {
  Direction first = Direction::none;
  int units = std::numeric_limits<int>::max();
};

Route shortest_route(const sim::Maze& maze, sim::Point from, sim::Point to) {
  Route best;
  for (const Direction way : sim::kDirections) {
    sim::Actor walker{from, way};
    const sim::Cell step = sim::offset(way);
    if ((step.x != 0 ? from.y : from.x) % kCellUnits != 0) continue;
    int stretch = sim::units_to_centre(walker);
    if (stretch == 0 && !maze.exits_through_doors(sim::cell_of(from)).has(way)) continue;
    if (stretch == 0) stretch = kCellUnits;

    const sim::Point ahead = maze.wrap(sim::Point{(to.x - from.x) * step.x, (to.y - from.y) * step.y});
    const bool in_line = step.x != 0 ? to.y == from.y : to.x == from.x;
    if (in_line && ahead.x + ahead.y <= stretch) return {way, ahead.x + ahead.y};

    sim::advance(walker, stretch, maze);
    for (const sim::Actor& end : ends_of(to)) {
      const int units = stretch + maze.distance(sim::cell_ahead(end, maze), sim::cell_of(walker.at)) * kCellUnits +
                        sim::units_to_centre(end);
      if (units < best.units) best = {way, units};
    }
  }
  return best;
}

}  // namespace

int corridor_distance(const sim::Maze& maze, sim::Point from, sim::Point to) {
  return from == to ? 0 : shortest_route(maze, from, to).units;
}

sim::Point along_corridors(const sim::Maze& maze, sim::Point from, sim::Point to, int units) {
  while (from != to && units > 0) {
    const Route route = shortest_route(maze, from, to);
    if (route.units <= units || route.first == Direction::none) return to;
    sim::Actor walker{from, route.first};
    const int to_centre = sim::units_to_centre(walker);
    const int stride = std::min(units, to_centre == 0 ? kCellUnits : to_centre);
    sim::advance(walker, stride, maze);
    from = walker.at;
    units -= stride;
  }
  return from;
}

}  // namespace mazechase::client
