#include <fmt/format.h>

#include "client/tools/balance.hpp"
#include "common/base/input_error.hpp"
#include "common/cli/cli.hpp"
#include "common/files/maze_file.hpp"
#include "common/maze/built_in.hpp"
#include "common/maze/generator.hpp"
#include "common/sim/catalog.hpp"
#include "common/sim/mode.hpp"

namespace mazechase::tools {
namespace {

constexpr const char* kExamples =
    "  mazechase-maze generate --seed 7 --width 34 --height 31 > mine.maze\n"
    "  mazechase-maze check mine.maze\n"
    "  mazechase-maze show lantern\n"
    "  mazechase-maze balance mine.maze --mode versus --players 8";

struct Options {
  std::string maze;
  std::string rules{sim::kDefaultRules};
  std::string mode{sim::kDefaultMode};
  std::string strength = "hard";
  std::uint64_t seed = 1;
  int width = 28;
  int height = 31;
  int players = 1;
  int matches = 100;
};

std::string summary(const sim::Maze& maze) {
  return fmt::format("{} x {}, {} to eat", maze.width(), maze.height(), maze.food().count());
}

int check(const Options& options) {
  const maze::MazeReading reading = files::read_maze_file(options.maze, &sim::rule_set_named(options.rules).rules);
  for (const maze::MazeProblem& problem : reading.problems)
    fmt::print(stderr, "{}\n", maze::describe(problem, options.maze));
  if (!reading.maze) return cli::kExitFailure;
  for (const sim::RuleSet& other : sim::rule_sets()) {
    const maze::MazeReading under_other = files::read_maze_file(options.maze, &other.rules);
    if (under_other.maze) continue;
    maze::MazeProblem problem = under_other.problems.front();
    problem.severity = maze::MazeProblem::Severity::warning;
    fmt::print(stderr, "{}\n", maze::describe(problem, options.maze));
  }
  fmt::print("ok: {}\n", summary(*reading.maze));
  return 0;
}

int list() {
  for (const std::string& name : maze::course_names()) {
    if (name != sim::kTourName) fmt::print("{:<10} {}\n", name, summary(*maze::course_named(name).mazes.front()));
  }
  return 0;
}

int show(const Options& options) {
  const sim::Course course = files::load_course(options.maze, sim::rule_set_named(options.rules).rules);
  const sim::Maze& maze = *course.mazes.front();
  if (course.mazes.size() > 1)
    throw InputError(fmt::format("{} is several mazes, and a file holds one; try {}", course.name, maze.name()));
  fmt::print("; {}\n{}", maze.name(), maze.text());
  return 0;
}

int balance(const Options& options) {
  sim::Setup setup = maze::built_in_setup(options.rules, options.mode);
  if (!options.maze.empty()) setup.course = files::load_course(options.maze, setup.rules);
  const Balance result = measure_balance(setup, options.players, bot::strength_named(options.strength).value(),
                                         options.matches, options.seed);
  fmt::print("{} matches, {} different\n", result.matches, result.distinct_endings);
  if (!setup.mode->traits().needs_rivals) {
    fmt::print("first level cleared: {}\n", result.first_level_cleared);
    return 0;
  }
  fmt::print("wins by seat, as multiples of a fair share:");
  for (const sim::Seat seat : sim::SeatSet::first(options.players)) {
    fmt::print(" {:.2f}", result.wins[seat] * options.players / result.matches);
  }
  fmt::print("\na run lasts {:.1f} s\n", result.mean_run_seconds);
  return 0;
}

cli::Body define(CLI::App& app, Options& options) {
  app.require_subcommand(1);
  CLI::App* checking = app.add_subcommand("check", "Report a maze file's errors and warnings; exit with 0 or 1");
  checking->add_option("FILE", options.maze, "The maze file")->required();
  cli::add_rules_option(*checking, options.rules);

  CLI::App* generating = app.add_subcommand("generate", "Print a new maze");
  generating->add_option("--seed", options.seed, "In one release, the same seed and size give the same maze")
      ->required();
  generating->add_option("--width", options.width)
      ->check(CLI::Range(maze::kMinGeneratedWidth, sim::kMaxMazeSide))
      ->capture_default_str();
  generating->add_option("--height", options.height)
      ->check(CLI::Range(maze::kMinGeneratedHeight, sim::kMaxMazeSide))
      ->capture_default_str();

  CLI::App* listing = app.add_subcommand("list", "List the built-in mazes");
  CLI::App* showing = app.add_subcommand("show", "Print a maze, to start your own from");
  showing->add_option("MAZE", options.maze, "A built-in name or a file")->required();

  CLI::App* balancing = app.add_subcommand("balance", "Play bot matches, and report how fair and how hard they were");
  balancing->add_option("MAZE", options.maze, "A built-in name or a file; by default the rule set's own");
  cli::add_rules_option(*balancing, options.rules);
  cli::add_mode_option(*balancing, options.mode);
  cli::add_strength_option(*balancing, "--strength", options.strength)->capture_default_str();
  balancing->add_option("--players", options.players)->check(CLI::Range(1, sim::kMaxSeats))->capture_default_str();
  balancing->add_option("--matches", options.matches)->check(CLI::Range(1, 100'000))->capture_default_str();
  balancing->add_option("--seed", options.seed, "The first match's seed")->capture_default_str();

  return [=, &options] {
    if (*checking) return check(options);
    if (*listing) return list();
    if (*showing) return show(options);
    if (*balancing) return balance(options);
    fmt::print("; generated from seed {}\n{}", options.seed,
               maze::generate_maze(options.seed, options.width, options.height));
    return 0;
  };
}

}  // namespace
}  // namespace mazechase::tools

int main(int argc, char** argv) {
  using namespace mazechase;
  tools::Options options;
  return cli::run("mazechase-maze", "Checks, generates and tries out mazes.", tools::kExamples, argc, argv,
                  [&](CLI::App& app) { return tools::define(app, options); });
}
