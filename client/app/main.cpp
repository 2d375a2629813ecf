#include <fmt/format.h>

#include <csignal>
#include <sstream>

#include "client/app/desktop.hpp"
#include "client/app/fetch_replay.hpp"
#include "client/app/loop.hpp"
#include "client/view/screens/screens.hpp"
#include "common/cli/cli.hpp"
#include "common/files/maze_file.hpp"
#include "common/sim/catalog.hpp"
#include "common/sim/mode.hpp"

namespace mazechase::app {
namespace {

using Kind = view::Plan::Kind;

constexpr const char* kExamples =
    "  mazechase\n"
    "  mazechase solo --mode versus --bots 3\n"
    "  mazechase host --maze mine.maze --password swordfish\n"
    "  mazechase join example.org/den --name Ann\n"
    "  mazechase watch [::1]:7000\n"
    "  mazechase replay match.mcr --at 600 --screenshot frame.png";

struct Options {
  std::optional<Kind> kind;
  view::Plan plan;
  std::string strength;
  bool no_predict = false;
  std::string replay;
  std::optional<std::uint32_t> at;
  std::string screenshot;
  std::pair<int, int> size{1200, 800};
};

view::Plan plan_from(const Options& options, Kind kind) {
  view::Plan plan = options.plan;
  wire::RoomSettings& settings = plan.settings;
  plan.kind = kind;
  plan.predict = !options.no_predict;
  plan.starts_at_once = kind == Kind::solo;
  settings.bot_strength = bot::strength_named(options.strength);
  const bool needs_rivals = !settings.mode.empty() && !sim::mode_named(settings.mode).traits().one_team;
  if (kind == Kind::solo && needs_rivals && !settings.bots) settings.bots = 3;
  // A mistake on the command line is reported there.
  if (plan.has_own_server() && !settings.maze.empty() && settings.maze != wire::kDefaultMaze)
    files::load_course(settings.maze,
                       sim::rule_set_named(settings.rules.empty() ? sim::kDefaultRules : settings.rules).rules);
  return plan;
}

std::unique_ptr<view::Screen> first_screen(const Options& options, const Profile& profile) {
  if (options.kind) return view::server_screen(plan_from(options, *options.kind));
  if (!options.replay.empty()) {
    const auto at =
        options.at || !options.screenshot.empty() ? std::optional(sim::Tick{options.at.value_or(0)}) : std::nullopt;
    return view::replay_screen(fetch_replay(options.replay, options.plan.password), at);
  }
  const auto place = SeatClaim::abandoned(NetworkLink::claims_folder(profile.folder()));
  if (!place || !options.screenshot.empty()) return nullptr;
  return view::server_screen({.kind = Kind::join, .address = place->address, .name = place->name});
}

int run(const Options& options) {
  std::signal(SIGPIPE, SIG_IGN);
  Profile profile(sdl::preferences_folder());
  if (!options.screenshot.empty()) profile.seal();
  Desktop desktop(profile);
  std::unique_ptr<view::Screen> first = first_screen(options, profile);
  const bool has_board = first != nullptr;
  sdl::Window window(options.screenshot.empty() ? sdl::Window::Kind::real : sdl::Window::Kind::unseen,
                     options.size.first, options.size.second);
  view::Shell shell(window, desktop, profile.settings());
  if (first) shell.open(std::move(first));
  for (const std::string& problem : profile.problems()) {
    fmt::print(stderr, "mazechase: {}\n", problem);
    shell.toast(view::as_sentence(problem), net::now());
  }
  if (options.screenshot.empty()) return play(window, shell, profile.folder()).empty() ? 0 : cli::kExitFailure;
  photograph(window, shell, has_board ? std::optional(sim::Tick{options.at.value_or(0)}) : std::nullopt,
             options.screenshot);
  return 0;
}

std::pair<int, int> parse_size(const std::string& text) {
  std::istringstream words(text);
  int width = 0;
  int height = 0;
  char by = 0;
  const bool read = words >> width >> by >> height && words.eof() && (by == 'x' || by == 'X');
  if (!read || std::min(width, height) < 160 || std::max(width, height) > 8192)
    throw CLI::ValidationError("--size", "write it as in 1200x800, with each side from 160 to 8192");
  return {width, height};
}

void add_picture_options(CLI::App& command, Options& options) {
  command.add_option("--screenshot", options.screenshot, "Save one frame and exit, with no window")
      ->type_name("OUT.png");
  command
      .add_option_function<std::string>(
          "--size", [&options](const std::string& text) { options.size = parse_size(text); },
          "Of the window or the screenshot")
      ->type_name("WIDTHxHEIGHT");
}

void add_match_options(CLI::App& command, Options& options, const char* maze_help) {
  wire::RoomSettings& settings = options.plan.settings;
  cli::add_rules_option(command, settings.rules);
  cli::add_mode_option(command, settings.mode);
  command.add_option("--maze", settings.maze, maze_help);
  command.add_option("--bots", settings.bots, "How many seats bots fill")->check(CLI::Range(0, sim::kMaxSeats - 1));
  cli::add_strength_option(command, "--bot-strength", options.strength);
}

cli::Body define(CLI::App& app, Options& options) {
  view::Plan& plan = options.plan;
  app.require_subcommand(0, 1);
  add_picture_options(app, options);
  const auto add = [&](const char* name, const char* purpose, std::optional<Kind> kind) -> CLI::App& {
    CLI::App& command = *app.add_subcommand(name, purpose)->callback([&options, kind] { options.kind = kind; });
    if (kind) command.add_option("--name", plan.name, "Yours; by default the one in the settings");
    if (kind) command.add_flag("--no-predict", options.no_predict, "Draw from snapshots alone");
    if (kind != Kind::solo) cli::add_password_option(command, plan.password);
    add_picture_options(command, options);
    command.add_option("--at", options.at, "The tick to open a replay at, or to take the screenshot at")
        ->type_name("TICK");
    return command;
  };
  add_match_options(add("solo", "Play on this computer only", Kind::solo), options, "A built-in name or a maze file");
  CLI::App& host = add("host", "Play, and let friends join", Kind::host);
  add_match_options(host, options, "A built-in name or a maze file");
  host.add_option("--port", plan.port, "The UDP port; 0 picks a free one")->capture_default_str();
  host.add_option("--bind", plan.address, "The IP address to listen on; by default all");
  CLI::App& join = add("join", "Play on a server", Kind::join);
  cli::add_address(join, plan.address);
  add_match_options(join, options, "One of the server's mazes. This and the other choices set up a new room");
  cli::add_address(add("watch", "Watch a room on a server", Kind::watch), plan.address);
  add("replay", "Watch a recorded match", std::nullopt)
      .add_option("FILE", options.replay, "A replay, a text log, or a replay's link on a status page")
      ->required();
  return [&options] { return run(options); };
}

}  // namespace
}  // namespace mazechase::app

int main(int argc, char** argv) {
  using namespace mazechase;
  app::Options options;
  return cli::run("mazechase", "A maze chase for 1 to 8 players. With no command, it opens at its menu.",
                  app::kExamples, argc, argv,
                  [&](CLI::App& command_line) { return app::define(command_line, options); });
}
