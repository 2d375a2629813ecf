#include "server/app/options.hpp"

#include "common/base/input_error.hpp"
#include "common/cli/cli.hpp"
#include "common/files/maze_file.hpp"
#include "common/text/text.hpp"

namespace mazechase::server {

namespace {

std::string size_in_bytes(const std::string& text) try {
  constexpr std::size_t kMostDigits = 18;
  std::string bytes = text;
  // Its own messages are about types, and it takes a negative number for a huge one.
  if (text.find('-') != std::string::npos || !CLI::AsSizeValue(true)(bytes).empty() || bytes.size() > kMostDigits)
    throw CLI::ValidationError("out of range");
  return bytes;
} catch (const CLI::ValidationError&) {
  throw CLI::ValidationError("'" + text + "' is not a size; write a whole number and a unit, as in 500MiB");
}

std::string front_page_url(const std::string& text) try {
  std::string url = wire::parse_web_root(text).url();
  if (url.size() > wire::kMaxPageUrlBytes) throw InputError("it may have at most 300 bytes");
  return url;
} catch (const InputError& error) {
  throw CLI::ValidationError(error.what());
}

}  // namespace

void add_options(CLI::App& app, Options& options) {
  constexpr int kMost = 1'000'000;
  constexpr int kDay = 24 * 60 * 60;
  const auto port = CLI::Range(0, 65535);
  const auto positive = CLI::Range(1, kMost);
  CoreConfig& core = options.service.core;
  app.get_help_ptr()->configurable(false);
  app.get_version_ptr()->configurable(false);
  app.add_option("--config", "A TOML file with any of these settings")->type_name("FILE.toml")->expected(1);
  app.option_defaults()->always_capture_default();

  app.add_option("--bind", options.service.bind, "The IP address to listen on; by default all, IPv4 and IPv6");
  app.add_option("--port", options.service.port, "The game's UDP port; 0 picks a free one")->check(port);
  app.add_option("--http-port", options.http_port, "The TCP port of the pages and of WebSocket; 0 picks a free one")
      ->check(port);
  app.add_option("--http", options.http, "false turns HTTP off, and with it play in browsers")->default_str("true");
  app.add_option("--data-dir", options.storage.folder, "Where replays and scores go")->default_str("data");
  app.add_option("--max-replay-bytes", options.storage.max_replay_bytes, "Old replays go beyond this size")
      ->transform(size_in_bytes, "SIZE")
      ->default_str("1GiB");

  app.add_option("--name", core.name, "Shown on the status page and in LAN searches");
  app.add_option("--public-address", options.public_address, "The address that the status page tells people to join");
  app.add_option("--public-url", options.public_url,
                 "The front page as friends reach it, for the links that lobbies show")
      ->transform(front_page_url, "URL");
  cli::add_password_option(app, core.password)->description("Needed to join, to watch and to see the status page");
  app.add_option("--admin-token", options.admin_token, "Turns on the admin routes");

  cli::add_rules_option(app, core.defaults.rules);
  cli::add_mode_option(app, core.defaults.mode);
  app.add_option("--maze", options.maze, "A built-in name or a maze file; by default the rule set's own");
  app.add_option("--bots", options.bots, "Bots that a new room starts with")->check(CLI::Range(0, sim::kMaxSeats - 1));
  cli::add_strength_option(app, "--bot-strength", options.bot_strength);

  app.add_option("--max-rooms", core.max_rooms)->check(positive);
  app.add_option("--max-clients", core.max_clients)->check(positive);
  app.add_option("--max-clients-per-ip", core.max_clients_per_ip)->check(positive);

  app.add_option("--log-format", options.log_format)->transform(CLI::IsMember({"text", "json"}, CLI::ignore_case));
  app.add_option("--log-level", options.log_level)
      ->transform(CLI::IsMember({"info", "warning", "error"}, CLI::ignore_case));
  app.add_option("--agones-drain-seconds", options.drain_seconds,
                 "Under Agones: how long matches may go on after SIGTERM")
      ->check(CLI::Range(0, kDay));
  app.add_option("--agones-empty-seconds", options.empty_seconds,
                 "Under Agones: how long a used server stands empty before it leaves")
      ->check(CLI::Range(1, kDay));
  app.add_flag("--check-health", options.check_health,
               "Ask the server that runs with these settings; exit with 0 if it is ticking")
      ->configurable(false);
}

void complete(CLI::App& app, Options& options, const Environment& environment) {
  options.unknown_variables = apply_environment_and_file(app, environment);
  CoreConfig& core = options.service.core;
  core.name = text::clean_name(core.name, "mazechase");
  core.defaults.bots = options.bots;
  core.defaults.bot_strength = bot::strength_named(options.bot_strength);
  options.service.storage = options.storage;
  if (!options.check_health) choose_maze(core, options.maze, files::load_course);
}

}  // namespace mazechase::server
