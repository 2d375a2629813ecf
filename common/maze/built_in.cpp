#include "common/maze/built_in.hpp"

#include "built_in_mazes.hpp"
#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/maze/daily.hpp"
#include "common/maze/reader.hpp"

namespace mazechase::maze {
namespace {

constexpr std::array<std::string_view, 4> kTour{"lantern", "orchard", "harbour", "foundry"};
constexpr std::array<std::string_view, 8> kCircuit{"meadow",  "thimble", "burrow", "kiln",
                                                   "terrace", "bazaar",  "atrium", "rampart"};

// Each is read on first use: its distance table is the bulk of a maze's memory.
template <std::size_t Index>
const std::shared_ptr<const sim::Maze>& load_built_in() {
  static const auto kMaze = read_maze_or_throw(std::string(kBuiltInMazes[Index].name), kBuiltInMazes[Index].bytes);
  return kMaze;
}

std::shared_ptr<const sim::Maze> find_built_in(std::string_view name) {
  constexpr auto kLoaders = []<std::size_t... Index>(std::index_sequence<Index...>) {
    return std::array{&load_built_in<Index>...};
  }
  (std::make_index_sequence<kBuiltInMazes.size()>{});
  for (std::size_t i = 0; i < kBuiltInMazes.size(); ++i) {
    if (kBuiltInMazes[i].name == name) return kLoaders[i]();
  }
  return nullptr;
}

}  // namespace

std::vector<std::string> course_names() {
  std::vector<std::string> names{std::string(sim::kTourName), std::string(sim::kCircuitName)};
  for (const auto& maze : kBuiltInMazes) names.emplace_back(maze.name);
  return names;
}

bool is_built_in_course(std::string_view name) {
  return name == sim::kTourName || name == sim::kCircuitName || is_daily_name(name) ||
         ranges::any_of(kBuiltInMazes, [&](const auto& maze) { return maze.name == name; });
}

std::string first_grid_of(std::string_view course) {
  if (is_daily_name(course)) return daily_grid(course);
  if (course == sim::kTourName) course = kTour.front();
  if (course == sim::kCircuitName) course = kCircuit.front();
  for (const auto& maze : kBuiltInMazes) {
    if (maze.name == course) return std::string(maze.bytes);
  }
  return {};
}

sim::Course course_named(std::string_view name) {
  if (!is_built_in_course(name)) sim::refuse_name("built-in maze", name, course_names());
  sim::Course course{std::string(name), {}};
  if (name == sim::kTourName) {
    for (const std::string_view stop : kTour) course.mazes.push_back(find_built_in(stop));
  } else if (name == sim::kCircuitName) {
    for (const std::string_view stop : kCircuit) course.mazes.push_back(find_built_in(stop));
  } else if (is_daily_name(name)) {
    course.mazes.push_back(read_maze_or_throw(course.name, daily_grid(name)));
  } else {
    course.mazes.push_back(find_built_in(name));
  }
  return course;
}

sim::Setup built_in_setup(std::string_view rules, std::string_view mode, std::string_view course) {
  const sim::RuleSet& set = sim::rule_set_named(rules);
  return {set.rules, &sim::mode_named(mode), course_named(course.empty() ? set.default_course : course)};
}

void extend(sim::Course& course, std::shared_ptr<const sim::Maze> maze) {
  course.mazes.push_back(std::move(maze));
  std::int64_t pairs = 0;  // a maze knows the distance between every pair of its cells
  for (const auto& each : course.mazes) {
    const std::int64_t cells = std::int64_t{each->width()} * each->height();
    pairs += cells * cells;
  }
  if (pairs > std::int64_t{sim::kMaxCells} * sim::kMaxCells)
    throw InputError(msg("these mazes are too large to be played in one match"));
}

std::shared_ptr<const sim::Maze> share_maze(const std::string& name, std::string_view text) {
  if (auto built_in = find_built_in(name); built_in && built_in->text() == text) return built_in;
  return read_maze_or_throw(name, text);
}

}  // namespace mazechase::maze
