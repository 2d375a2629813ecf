#include "common/maze/defaults.hpp"

#include "common/base/ranges.hpp"

namespace mazechase::maze {
namespace {

constexpr auto kWarning = MazeProblem::Severity::warning;

bool is_plain_floor(char mark) { return mark == '_' || mark == '.' || mark == '='; }
int steps_between(sim::Cell one, sim::Cell other) { return std::abs(one.x - other.x) + std::abs(one.y - other.y); }

void put(MazeGrid& grid, char mark, std::optional<sim::Cell> cell) {
  if (!cell)
    return grid.report({0, 0}, msg("{place} is missing, and there is no floor to put it on", grid.meaning_of(mark)));
  grid.rows[cell->y][cell->x] = mark;
  grid.report(*cell, msg("{place} is missing, so it is put here", grid.meaning_of(mark)), kWarning);
}

// The floor that is joined to `start` without a door. `seen` gains it.
std::vector<sim::Cell> region_around(sim::Cell start, const sim::FloorPlan& plan, std::vector<bool>& seen) {
  std::vector<sim::Cell> region;
  const auto visit = [&](sim::Cell cell) {
    if (seen[plan.index(cell)] || plan.mark(cell) == '#' || plan.mark(cell) == '-') return;
    seen[plan.index(cell)] = true;
    region.push_back(cell);
  };
  visit(start);
  for (std::size_t done = 0; done < region.size();) {  // it grows meanwhile
    const sim::Cell cell = region[done++];
    for (const sim::Direction direction : sim::kDirections) visit(plan.beside(cell, direction));
  }
  return region;
}

// The region with the most food, or else the largest. Others are pens, scenery or mistakes.
std::vector<sim::Cell> main_region(const sim::FloorPlan& plan) {
  std::vector<bool> seen(static_cast<std::size_t>(plan.width()) * plan.height());
  std::vector<sim::Cell> best;
  std::pair<std::ptrdiff_t, std::size_t> best_worth;
  for (int index = 0; index < plan.width() * plan.height(); ++index) {
    std::vector<sim::Cell> region = region_around(plan.cell_at(index), plan, seen);
    const std::pair worth(ranges::count_if(region, [&](sim::Cell cell) { return is_food(plan.mark(cell)); }),
                          region.size());
    if (worth <= best_worth) continue;
    best_worth = worth;
    best = std::move(region);
  }
  return best;
}

// The plain floor that costs least.
template <class Cost>
std::optional<sim::Cell> cheapest(std::vector<sim::Cell> cells, const MazeGrid& grid, Cost cost) {
  std::erase_if(cells, [&](sim::Cell cell) { return !is_plain_floor(grid.rows[cell.y][cell.x]); });
  return cells.empty() ? std::nullopt : std::optional(*ranges::min_element(cells, std::less<>(), cost));
}

// In the middle of the lower half, as is the custom.
void supply_runner(MazeGrid& grid) {
  const sim::FloorPlan plan(grid.rows);
  const sim::Cell wish{(plan.width() - 1) / 2, plan.height() * 3 / 4};
  put(grid, 'P', cheapest(main_region(plan), grid, [&](sim::Cell cell) { return steps_between(cell, wish); }));
}

std::optional<sim::Cell> first_ghost(const sim::FloorPlan& plan) {
  for (const char mark : sim::kGhostMarks) {
    if (const auto cell = plan.find(mark)) return cell;
  }
  return std::nullopt;
}

// In the pen while that has room. Else beside the first ghost, or as far from the runner as can be.
void supply_ghost(MazeGrid& grid, char mark) {
  const sim::FloorPlan plan(grid.rows);
  const sim::Cell wish = first_ghost(plan).value_or(plan.open_cells().back());
  const auto cost = [&](sim::Cell cell) { return std::pair(!plan.is_pen(cell), steps_between(cell, wish)); };
  put(grid, mark, cheapest(plan.open_cells(), grid, cost));
}

void supply_food(MazeGrid& grid) {
  const sim::FloorPlan plan(grid.rows);
  std::optional<sim::Cell> first;
  for (const sim::Cell cell : plan.open_cells()) {
    if (plan.mark(cell) != '_' || plan.is_pen(cell)) continue;
    grid.rows[cell.y][cell.x] = '.';
    first = first.value_or(cell);
  }
  if (!first) return grid.report({0, 0}, msg("there is no food, and no bare floor to put any on"));
  grid.report(*first, msg("there is no food, so all the bare floor gets dots"), kWarning);
}

}  // namespace

void supply_missing_marks(MazeGrid& grid) {
  const auto lacks = [&](std::string_view marks) {
    return !grid.has_errors() &&
           ranges::all_of(grid.rows, [&](const std::string& row) { return row.find_first_of(marks) == row.npos; });
  };
  if (lacks("P")) supply_runner(grid);
  for (const char ghost : sim::kGhostMarks) {
    if (lacks({&ghost, 1})) supply_ghost(grid, ghost);
  }
  if (lacks(".O")) supply_food(grid);
}

}  // namespace mazechase::maze
