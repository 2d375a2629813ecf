#include <fmt/format.h>

#include "client/tools/balance.hpp"
#include "common/base/input_error.hpp"
#include "common/cli/cli.hpp"
#include "common/files/maze_file.hpp"
#include "common/maze/built_in.hpp"
#include "common/maze/generator.hpp"
#include "common/os/files.hpp"
#include "common/replay/recorder.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/rules/catalog.hpp"
#include "common/text/text.hpp"

namespace mazechase::tools {
namespace {

constexpr const char* kExamples =
    "  mazechase-maze generate --seed 7 --width 34 --height 31 -o mine.maze\n"
    "  mazechase-maze check mine.maze\n"
    "  mazechase-maze show lantern\n"
    "  mazechase-maze balance mine.maze --mode versus --players 8";

struct Options {
  std::string maze;
  std::string rules;
  wire::RoomSettings house;
  std::vector<std::string> help;
  std::string save;
  std::string output;
  std::string mode{sim::kDefaultMode};
  std::vector<std::string> strengths{"hard"};
  std::uint64_t seed = 1;
  int width = 28;
  int height = 31;
  std::optional<std::size_t> players;
  int matches = 100;
};

std::string summary(const sim::Maze& maze) {
  return fmt::format("{} x {}, {} to eat", maze.width(), maze.height(), maze.food().count());
}

int check(const Options& options) {
  const maze::MazeReading reading = files::read_maze_file(options.maze, &sim::rule_set_named(options.rules).rules);
  for (const maze::MazeProblem& problem : reading.problems)
    fmt::print(stderr, "{}\n", maze::describe(problem, options.maze).english());
  if (!reading.maze) return cli::kExitFailure;
  fmt::print("ok: {}\n", summary(*reading.maze));
  return 0;
}

int list() {
  for (const std::string& name : maze::course_names()) {
    const sim::Course course = maze::course_named(name);
    if (course.mazes.size() == 1) fmt::print("{:<10} {}\n", name, summary(*course.mazes.front()));
  }
  return 0;
}

// A file that differs may be somebody's drawing.
int print_maze(const Options& options, const std::string& file) {
  cli::print_file(options.output, file, file, "this maze");
  return 0;
}

int show(const Options& options) {
  const sim::Course course = files::load_course(options.maze, sim::rule_set_named(options.rules).rules);
  const sim::Maze& maze = *course.mazes.front();
  if (course.mazes.size() > 1)
    throw InputError(fmt::format("{} is several mazes, and a file holds one; try {}", course.name, maze.name()));
  return print_maze(options, fmt::format("; {}\n{}", maze.name(), maze.text()));
}

// One for all seats, or one for each.
std::vector<bot::Strength> strengths_of(const Options& options) {
  const std::size_t given = options.strengths.size();
  const std::size_t players = options.players.value_or(given);
  if (given != 1 && given != players)
    throw CLI::ValidationError("--strength", fmt::format("give one, or one for each of the {} players", players));
  std::vector<bot::Strength> seats;
  while (seats.size() < players) seats.push_back(bot::strength_named(options.strengths[seats.size() % given]).value());
  return seats;
}

void give_help(sim::Rules& rules, const std::string& setting, int players) {
  const std::size_t equals = std::min(setting.find('='), setting.size());
  const int seat = text::whole_number<int>(setting.substr(0, equals)).value_or(-1);
  const int level = text::whole_number<int>(setting.substr(std::min(equals + 1, setting.size()))).value_or(0);
  if (seat < 0 || seat >= players || level < 1 || level > sim::kMostHelp) {
    throw CLI::ValidationError(
        "--assist", fmt::format("write SEAT=LEVEL, with a seat from 0 to {} and a level from 1 to 3, not '{}'",
                                players - 1, setting));
  }
  rules.seats[sim::seat_at(seat)].help = level;
}

KeepMatch saver(const std::filesystem::path& folder) {
  if (folder.empty()) return {};
  if (std::error_code error; !std::filesystem::create_directories(folder, error) && error) {
    throw InputError(fmt::format("cannot make the folder {}: {}", folder.string(), error.message()));
  }
  return [folder](std::uint64_t seed, const replay::Recording& recording) {
    const sim::Setup& setup = recording.setup;
    const std::string name =
        fmt::format("{}-{}-{}-{:04}.mcr", setup.rules.name, setup.mode->traits().name, recording.seats.size(), seed);
    // The name does not tell the maze or the rule values, so it may be another run's.
    const std::string bytes = replay::to_replay_file(recording);
    if (std::filesystem::exists(folder / name) && os::read_bytes(folder / name, replay::kMaxFileBytes) == bytes) return;
    os::write_atomically(os::unused_path(folder / name), bytes, os::Sync::no);
  };
}

int balance(const Options& options) {
  sim::Setup setup = maze::built_in_setup(options.rules, options.mode);
  cli::check_house_options({.mode = options.mode, .teams = options.house.teams, .house = options.house.house});
  const std::vector<bot::Strength> seats = strengths_of(options);
  const auto players = static_cast<int>(seats.size());
  setup.rules.teams = options.house.teams.value_or(0);
  sim::apply(options.house.house.value_or(sim::HouseRules()), setup);
  for (const std::string& setting : options.help) give_help(setup.rules, setting, players);
  if (!options.maze.empty()) setup.course = files::load_course(options.maze, setup.rules);
  const Balance result = measure_balance(setup, seats, options.matches, options.seed, saver(options.save));
  fmt::print("{}", describe(result, setup, players));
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

  cli::add_output_option(*generating, options.output);
  cli::add_output_option(*showing, options.output);

  CLI::App* balancing = app.add_subcommand("balance", "Play bot matches, and report how fair and how hard they were");
  balancing->add_option("MAZE", options.maze, "A built-in name or a file; by default the rule set's own");
  cli::add_rules_option(*balancing, options.rules);
  cli::add_mode_option(*balancing, options.mode);
  const std::vector<std::string> strengths(bot::kStrengthNames.begin(), bot::kStrengthNames.end());
  balancing
      ->add_option("--strength", options.strengths, "How well bots play: all of them, or each, with commas between")
      ->delimiter(',')
      ->expected(1, sim::kMaxSeats)
      ->allow_extra_args(false)
      ->transform(CLI::IsMember(strengths, CLI::ignore_case))
      ->default_str("hard");
  balancing->add_option("--players", options.players, "By default one for each strength")
      ->check(CLI::Range(1, sim::kMaxSeats));
  balancing->add_option("--matches", options.matches)->check(CLI::Range(1, 100'000))->capture_default_str();
  balancing->add_option("--seed", options.seed, "The first match's seed")->capture_default_str();
  cli::add_house_options(*balancing, options.house);
  balancing->add_option("--assist", options.help, "Help a seat, at a level from 1 to 3; may be repeated")
      ->type_name("SEAT=LEVEL")
      ->allow_extra_args(false);
  balancing->add_option("--save", options.save, "Write each match's replay into this folder")->type_name("DIR");

  return [=, &options] {
    if (options.rules.empty()) options.rules = sim::default_rules_of(options.mode);
    if (*checking) return check(options);
    if (*listing) return list();
    if (*showing) return show(options);
    if (*balancing) return balance(options);
    const std::string grid = maze::generate_maze(options.seed, options.width, options.height);
    return print_maze(options, fmt::format("; generated from seed {}\n{}", options.seed, grid));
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
