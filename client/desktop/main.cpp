#include <fmt/format.h>

#include <sstream>

#include "client/desktop/desktop.hpp"
#include "client/desktop/edited_file.hpp"
#include "client/desktop/folder_storage.hpp"
#include "client/desktop/loop.hpp"
#include "client/desktop/network_driver.hpp"
#include "client/local/local_game.hpp"
#include "client/screens/screens.hpp"
#include "client/sdl/files.hpp"
#include "client/session/room_model.hpp"
#include "common/cli/cli.hpp"
#include "common/files/maze_file.hpp"
#include "common/files/recording_file.hpp"
#include "common/os/clock.hpp"
#include "common/os/files.hpp"
#include "common/os/process.hpp"
#include "common/protocol/links/room_choices.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/rules/catalog.hpp"

namespace mazechase::desktop {
namespace {

using Kind = view::Destination::Kind;

constexpr const char* kExamples =
    "  mazechase\n"
    "  mazechase solo --mode versus --bots 3\n"
    "  mazechase host --maze mine.maze --password swordfish\n"
    "  mazechase join example.org/den --name Ann\n"
    "  mazechase join https://example.org/play/den\n"
    "  mazechase watch [::1]:7000\n"
    "  mazechase edit mine.maze\n"
    "  mazechase replay match.mcr --at 600 --seconds 10 --clip moment.gif";

struct Options {
  std::optional<Kind> kind;
  view::Destination destination;
  std::string strength;
  std::string language;
  bool no_predict = false;
  std::string replay;
  std::optional<std::uint32_t> at;
  std::optional<std::string> edited;  // empty for no file
  std::string screenshot;
  std::string clip;
  int seconds = view::Clipping::kUsualSeconds;
  std::pair<int, int> size{1200, 800};
};

view::Destination destination_from(const Options& options, Kind kind) {
  view::Destination destination = options.destination;
  wire::RoomSettings& settings = destination.settings;
  destination.kind = kind;
  cli::check_house_options(kind == Kind::solo ? wire::merged({.mode = std::string(sim::kDefaultMode)}, settings)
                                              : settings);
  if (!destination.has_own_server()) {
    const wire::Address address = wire::parse_address(destination.address);
    if (address.watches) destination.kind = Kind::watch;
    destination.is_a_screen = address.is_a_screen;
    destination.is_daily = address.is_daily;
    if (destination.name.empty()) destination.name = address.player_name;
  }
  destination.predict = !options.no_predict;
  destination.starts_at_once = kind == Kind::solo || destination.is_daily;
  settings.bot_strength = bot::strength_named(options.strength);
  const bool needs_rivals = !settings.mode.empty() && sim::mode_named(settings.mode).traits().needs_rivals;
  if (kind == Kind::solo && needs_rivals && !settings.bots) settings.bots = view::kBotsForCompany;
  // A mistake on the command line is reported there.
  if (destination.has_own_server() && !settings.maze.empty()) local::config_for(destination, files::load_course);
  return destination;
}

struct OpenedReplay {
  replay::Recording recording;
  std::optional<sim::Tick> at;
  std::optional<wire::ReplayLink> link;
};

OpenedReplay open_replay(const Options& options) {
  auto link = wire::parse_replay_link(options.replay);
  std::optional<sim::Tick> at = link ? link->at : std::nullopt;
  if (options.at) at = sim::Tick{*options.at};
  if (!at && !options.screenshot.empty()) at = sim::Tick{};
  if (!link) return {files::open_recording(options.replay), at};
  link->secret = options.destination.password.empty() ? link->secret : options.destination.password;
  const view::Download::Answer answer = fetch_replay(*link, link->secret);
  link->key = answer.key;
  return {view::recording_in(answer), at, link};
}

int save_clip(const Options& options, const view::Settings& settings) {
  OpenedReplay opened = open_replay(options);
  const auto timeline = std::make_shared<replay::Timeline>(std::move(opened.recording));
  const sim::Tick from = opened.at.value_or(sim::Tick{});
  if (from > timeline->length())
    throw InputError(
        fmt::format("there is no tick {}: this replay ends at tick {}", from.count, timeline->length().count));
  sdl::Window window(sdl::Window::Kind::unseen, view::ClipMaker::kWidth, view::ClipMaker::kHeight);
  view::ClipMaker maker(timeline, {from, options.seconds}, settings, window);
  for (; !window.was_closed(); window.next_event({})) {
    const std::optional<std::string> gif = maker.work();
    if (!gif) continue;
    os::write_atomically(options.clip, *gif);
    return 0;
  }
  throw InputError("stopped before the clip was made");
}

// A file that is not there yet is made by the first stroke.
std::unique_ptr<view::Screen> open_editor(const std::filesystem::path& path) {
  if (path.empty()) return view::mazes_screen();
  const auto file = std::make_shared<EditedFile>(path);
  view::Draft draft = file->open();
  return view::editor_screen(
      std::move(draft), {.name = path.stem().string(), .save_elsewhere = std::bind_front(&EditedFile::save, file)});
}

std::unique_ptr<view::Screen> first_screen(const Options& options, const Desktop& desktop) {
  if (const auto link =
          wire::parse_replay_link(options.kind == Kind::join ? options.destination.address : options.replay);
      link && link->is_a_race)
    return view::download_screen(*link);
  if (options.kind) return view::server_screen(destination_from(options, *options.kind));
  if (options.edited) return open_editor(*options.edited);
  if (!options.replay.empty()) {
    OpenedReplay opened = open_replay(options);
    return view::replay_screen(std::move(opened.recording), opened.at, opened.link);
  }
  const auto place = SeatClaim::abandoned(NetworkDriver::claims_folder(desktop.folder()));
  if (!place || !options.screenshot.empty()) return nullptr;
  return view::server_screen({.kind = Kind::join, .address = place->address, .name = place->name});
}

int run(const Options& options) {
  os::survive_failed_writes();
  os::allow_many_sockets();
  os::take_hangup_for_termination();
  os::check_replaceable(options.screenshot, "\x89PNG", "a PNG picture");
  os::check_replaceable(options.clip, "GIF8", "a GIF");
  view::Profile profile = open_profile(sdl::preferences_folder());
  if (!options.screenshot.empty() || !options.clip.empty()) profile.seal();
  Desktop desktop(profile, os::downloads_folder());
  desktop.set_languages(options.language, sdl::preferred_languages());
  if (!options.clip.empty()) {
    const lang::Reader reader(desktop.language(profile.settings().language));
    return save_clip(options, profile.settings());
  }
  std::unique_ptr<view::Screen> first = first_screen(options, desktop);
  const bool has_board = first != nullptr && !options.edited;
  sdl::Window window(options.screenshot.empty() ? sdl::Window::Kind::real : sdl::Window::Kind::unseen,
                     options.size.first, options.size.second);
  view::Shell shell(window, desktop, profile.settings(), view::title_screen());
  if (first) shell.open(std::move(first));
  for (const Message& problem : profile.problems()) {
    desktop.report(problem.english());
    shell.complain(problem, os::now());
  }
  if (options.screenshot.empty()) return play(window, shell, desktop.folder()).empty() ? 0 : cli::kExitFailure;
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

std::string language_of(const std::string& code) {
  if (const std::string_view found = lang::first_on_offer({code}); !found.empty()) return std::string(found);
  std::string codes;
  for (const lang::LanguageName& language : lang::languages())
    codes.append(codes.empty() ? "" : ", ").append(language.code);
  throw CLI::ValidationError("--language",
                             fmt::format("there is no language '{}'; choose from {}", text::clean_name(code), codes));
}

void add_window_options(CLI::App& command, Options& options) {
  command
      .add_option_function<std::string>(
          "--language", [&options](const std::string& code) { options.language = language_of(code); },
          "Such as de or pt_BR; by default the one in the settings, or else the system's")
      ->type_name("CODE");
  command.add_option("--screenshot", options.screenshot, "Save one frame and exit, with no window")
      ->type_name("OUT.png");
  command
      .add_option_function<std::string>(
          "--size", [&options](const std::string& text) { options.size = parse_size(text); },
          "Of the window or the screenshot")
      ->type_name("WIDTHxHEIGHT");
}

void add_match_options(CLI::App& command, Options& options, const char* maze_help) {
  wire::RoomSettings& settings = options.destination.settings;
  cli::add_rules_option(command, settings.rules);
  cli::add_mode_option(command, settings.mode);
  command.add_option("--maze", settings.maze, maze_help);
  command.add_option("--bots", settings.bots, "How many seats bots fill")->check(CLI::Range(0, sim::kMaxSeats - 1));
  cli::add_strength_option(command, "--bot-strength", options.strength);
  cli::add_house_options(command, settings);
  cli::add_cup_option(command, settings);
}

cli::Body define(CLI::App& app, Options& options) {
  view::Destination& destination = options.destination;
  app.require_subcommand(0, 1);
  add_window_options(app, options);
  const auto add = [&](const char* name, const char* purpose, std::optional<Kind> kind) -> CLI::App& {
    CLI::App& command = *app.add_subcommand(name, purpose)->callback([&options, kind] { options.kind = kind; });
    if (kind) command.add_option("--name", destination.name, "Yours; by default the one in the settings");
    if (kind) command.add_flag("--no-predict", options.no_predict, "Draw from snapshots alone");
    if (kind != Kind::solo) {
      CLI::Option* const password = cli::add_password_option(command, destination.password);
      if (kind == Kind::host || kind == Kind::join) password->check(cli::says_something);
    }
    add_window_options(command, options);
    command
        .add_option("--at", options.at,
                    "The tick to open a replay at, to take the screenshot at, or to start the clip at")
        ->type_name("TICK");
    return command;
  };
  add_match_options(add("solo", "Play on this computer only", Kind::solo), options,
                    "A built-in name, today, or a maze file");
  CLI::App& host = add("host", "Play, and let friends join", Kind::host);
  add_match_options(host, options, "A built-in name, today, or a maze file");
  host.add_flag("--screen", destination.is_a_screen, "Take no seat, and be the big screen for friends with phones");
  host.add_option("--port", destination.port, "The UDP port; 0 picks a free one")->capture_default_str();
  host.add_option("--http-port", destination.http_port,
                  "The TCP port of the links for browsers; by default the same number");
  host.add_option("--bind", destination.address, "The IP address to listen on; by default all");
  cli::add_public_url_option(host, destination.public_url);
  CLI::App& join = add("join", "Play on a server", Kind::join);
  cli::add_address(join, destination.address);
  cli::add_transport_option(join, destination.transport);
  add_match_options(join, options, "One of the server's mazes. This and the other choices set up a new room");
  CLI::App& watch = add("watch", "Watch a room on a server", Kind::watch);
  cli::add_address(watch, destination.address);
  cli::add_transport_option(watch, destination.transport);
  CLI::App& replay = add("replay", "Watch a recorded match", std::nullopt);
  replay.add_option("FILE", options.replay, "A replay, a text log, or a replay's link")->required();
  CLI::Option* const clip = replay.add_option("--clip", options.clip, "Save an animated GIF and exit, with no window")
                                ->type_name("OUT.gif")
                                ->excludes("--screenshot", "--size");
  replay.add_option("--seconds", options.seconds, "The clip's length")
      ->check(CLI::Range(1, view::Clipping::kMostSeconds))
      ->capture_default_str()
      ->needs(clip);
  CLI::App& edit = *app.add_subcommand("edit", "Draw a maze");
  edit.add_option("FILE", options.edited, "A maze file, which is saved as you draw; without one, My mazes");
  edit.callback([&options] { options.edited = options.edited.value_or(""); });
  add_window_options(edit, options);
  return [&options] { return run(options); };
}

}  // namespace
}  // namespace mazechase::desktop

int main(int argc, char** argv) {
  using namespace mazechase;
  desktop::Options options;
  const int status = cli::run("mazechase", "A maze chase for 1 to 8 players. With no command, it opens at its menu.",
                              desktop::kExamples, argc, argv,
                              [&](CLI::App& command_line) { return desktop::define(command_line, options); });
  net::PortOpener::wait_for_removals(std::chrono::seconds(3));  // the window has gone by now
  return status;
}
