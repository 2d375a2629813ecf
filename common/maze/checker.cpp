#include "common/maze/checker.hpp"

#include <fmt/format.h>

#include <set>
#include "common/base/sorting.hpp"
#include "common/maze/defaults.hpp"
#include "common/maze/ghost_names.hpp"
#include "common/sim/actors/aim.hpp"
#include "common/sim/actors/ghosts.hpp"
#include "common/sim/rules/catalog.hpp"

namespace mazechase::maze {
namespace {

using Severity = MazeProblem::Severity;

template <class Visit>
void for_each_cell(const MazeGrid& grid, Visit visit) {
  for (std::size_t y = 0; y < grid.rows.size(); ++y) {
    for (std::size_t x = 0; x < grid.rows[y].size(); ++x) {
      visit(sim::Cell{static_cast<int>(x), static_cast<int>(y)}, grid.rows[y][x]);
    }
  }
}

void check_doubles(MazeGrid& grid) {
  std::string seen;
  for_each_cell(grid, [&](sim::Cell cell, char mark) {
    if (std::string_view("P2345678CAFD*").find(mark) == std::string_view::npos) return;
    if (seen.find(mark) != std::string::npos) grid.report(cell, msg("{place} is doubled", grid.meaning_of(mark)));
    seen += mark;
  });
}

void check_openings(const sim::FloorPlan& maze, MazeGrid& grid) {
  for_each_cell(grid, [&](sim::Cell cell, char) {
    for (const sim::Direction direction : sim::kDirections) {
      if (!maze.is_open(cell) || maze.contains(cell + offset(direction))) continue;
      if (maze.mark(maze.beside(cell, direction)) != '#') continue;
      grid.report(cell, msg("this opening in the border has none opposite (is a row too short or too long?)"));
      return;
    }
  });
}

void check_reach(const sim::FloorPlan& maze, MazeGrid& grid) {
  const Message start = grid.shown_as('P', msg("the runner's start"));
  for_each_cell(grid, [&](sim::Cell cell, char mark) {
    if (sim::kGhostMarks.find(mark) != std::string_view::npos) {
      if (!maze.is_open(cell))
        grid.report(cell, msg("a ghost cannot reach {start} from {place}", start, grid.meaning_of(mark)));
    } else if (std::string_view(".O2345678*").find(mark) != std::string_view::npos) {
      if (!maze.is_open(cell) || maze.is_pen(cell))
        grid.report(cell, msg("{place} cannot be reached from {start}", grid.meaning_of(mark), start));
    }
  });
}

void warn_of_dead_ends(const sim::FloorPlan& maze, MazeGrid& grid) {
  for_each_cell(grid, [&](sim::Cell cell, char) {
    if (maze.is_open(cell) && !maze.is_pen(cell) && maze.exits(cell).size() < 2) {
      grid.report(cell, msg("a dead end"), Severity::warning);
    }
  });
}

Message name_under(const sim::Rules& rules, int ghost) { return name_in_a_sentence(sim::kind_of_ghost(rules, ghost)); }

Message stays_in_the_pen(const sim::Rules& rules, int ghost) {
  return msg("under the {rules} rules the {ghost} never leaves the pen; a door in its top wall helps", rules.name,
             name_under(rules, ghost));
}

Message goes_in_circles(const sim::Rules& rules, int ghost, const MazeGrid& grid) {
  if (grid.is_drawn)
    return msg(
        "under the {rules} rules the {ghost} never gets about: it circles here while a runner stays at the start; a "
        "door in the gap helps",
        rules.name, name_under(rules, ghost));
  // Only a command line shows a file's warnings.
  return "under the " + rules.name + " rules the " + name_under(rules, ghost).english() +
         " never gets about: it circles here while a runner stays at P; a door (-) in the gap helps";
}

sim::Cell start_of(const sim::FloorPlan& plan, int ghost) { return plan.find(sim::kGhostMarks[ghost]).value(); }

// Ghosts aim as the crow flies. So one whose only way out leads away from its targets goes round and round, in a house
// that has no food or in some other small nook, and never troubles a runner who stays near P.
bool gets_about(const sim::FloorPlan& plan, const sim::Rules& rules, int ghost) {
  constexpr std::size_t kNookCells = 24;
  constexpr int kTroublingCells = 2;
  if (rules.restless_ghosts != 0) return true;  // these go along the corridors to find a runner who waits
  const sim::Cell runner = plan.open_cells().front();
  std::vector<sim::Cell> passed = sim::round_of(plan, rules, start_of(plan, ghost), runner);
  if (rules.level(1).waves.front() > 0) {
    const sim::Cell corner = sim::corner_of(sim::kind_of_ghost(rules, ghost), plan);
    const std::vector<sim::Cell> retreat = sim::round_of(plan, rules, start_of(plan, ghost), corner);
    passed.insert(passed.end(), retreat.begin(), retreat.end());
  }
  std::set<int> cells;
  bool meets_food = false;
  for (const sim::Cell cell : passed) {
    if (std::abs(cell.x - runner.x) + std::abs(cell.y - runner.y) < kTroublingCells) return true;
    meets_food = meets_food || is_food(plan.mark(cell));
    cells.insert(plan.index(cell));
  }
  return meets_food && cells.size() > std::min(kNookCells, plan.open_cells().size() / 4);
}

// One problem for each ghost, under the first rule set that gives it any.
void check_ghost(const sim::FloorPlan& plan, const sim::Rules& chosen, int ghost, MazeGrid& grid) {
  std::vector<const sim::Rules*> all{&chosen};
  for (const sim::RuleSet& set : sim::rule_sets()) all.push_back(&set.rules);
  const sim::Cell start = start_of(plan, ghost);
  for (const sim::Rules* const rules : all) {
    if (!sim::leaves_pen(plan, *rules, start)) {
      return grid.report(start, stays_in_the_pen(*rules, ghost),
                         rules == &chosen ? Severity::error : Severity::warning);
    }
    if (!gets_about(plan, *rules, ghost)) {
      return grid.report(start, goes_in_circles(*rules, ghost, grid), Severity::warning);
    }
  }
}

std::optional<sim::FloorPlan> plan_for(MazeGrid& grid, const sim::Rules* rules) {
  if (!grid.has_errors()) check_doubles(grid);
  if (!grid.has_errors()) supply_missing_marks(grid);
  if (grid.has_errors()) return std::nullopt;

  sim::FloorPlan plan(grid.rows);
  check_openings(plan, grid);
  check_reach(plan, grid);
  if (grid.has_errors()) return std::nullopt;
  for (int ghost = 0; rules != nullptr && ghost < sim::kFewestGhosts; ++ghost) check_ghost(plan, *rules, ghost, grid);
  if (grid.has_errors()) return std::nullopt;
  warn_of_dead_ends(plan, grid);
  return plan;
}

}  // namespace

std::optional<sim::FloorPlan> check_grid(MazeGrid& grid, const sim::Rules* rules) {
  std::optional<sim::FloorPlan> plan = plan_for(grid, rules);
  sort_stably(grid.problems, std::greater<>(), &MazeProblem::severity);
  return plan;
}

std::string why_ghosts_are_trapped(const sim::FloorPlan& plan, const sim::Rules& rules) {
  for (int ghost = 0; ghost < sim::kFewestGhosts; ++ghost) {
    if (!sim::leaves_pen(plan, rules, start_of(plan, ghost)))
      return fmt::format("under the {} rules the {} never leaves the pen", rules.name,
                         name_under(rules, ghost).english());
  }
  return {};
}

}  // namespace mazechase::maze
