#include "server/app/options.hpp"

#include "common/base/input_error.hpp"
#include "common/cli/cli.hpp"
#include "common/files/maze_file.hpp"
#include "common/net/dialling/route.hpp"
#include "common/text/text.hpp"
#include "server/app/secrets.hpp"
#include "server/core/room/settings.hpp"

namespace mazechase::server {

namespace {

std::string size_in_bytes(const std::string& text) try {
  constexpr std::size_t kMostDigits = 18;
  std::string bytes = cli::without_leading_zeros(text);
  // Its own messages are about types, and it takes a negative number for a huge one.
  if (text.find('-') != std::string::npos || !CLI::AsSizeValue(true)(bytes).empty() || bytes.size() > kMostDigits)
    throw CLI::ValidationError("out of range");
  return bytes;
} catch (const CLI::ValidationError&) {
  throw CLI::ValidationError("'" + text + "' is not a size; write a whole number and a unit, as in 500MiB");
}

void trust_proxies(net::TrustedProxies& proxies, const std::string& list) try {
  for (const std::string& range : text::split(list, ", ")) proxies.add(range);
} catch (const InputError& error) {
  throw CLI::ValidationError("--trusted-proxies", error.what());
}

void name_visitor_header(net::TrustedProxies& proxies, const std::string& name) try {
  proxies.set_header(name);
} catch (const InputError& error) {
  throw CLI::ValidationError("--visitor-header", error.what());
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
  app.add_option("--udp-bind", options.udp_bind, "Another address, or a host name, for UDP alone");
  app.add_option("--port", options.service.port, "The game's UDP port; 0 picks a free one")->check(port);
  app.add_option("--http-port", options.http_port, "The TCP port of the pages and of WebSocket; 0 picks a free one")
      ->check(port);
  app.add_option("--http", options.http, "false turns HTTP off, and with it play in browsers")->default_str("true");
  app.add_option("--data-dir", options.storage.folder, "Where replays and scores go")->default_str("data");
  app.add_option("--max-replay-bytes", options.storage.max_replay_bytes, "Old replays go beyond this size")
      ->transform(size_in_bytes, "SIZE")
      ->default_str("1GiB");

  app.add_option("--name", core.name, "Shown on the front page and in LAN searches");
  app.add_option("--public-address", options.public_address, "The address that the front page tells people to join");
  cli::add_public_url_option(app, options.public_url);
  app.add_option("--open-router", options.open_router,
                 "true asks the home router to forward both ports, by UPnP or NAT-PMP")
      ->default_str("false");
  cli::add_password_option(app, core.password)
      ->check(cli::says_something)
      ->description("Needed to join, to watch and to see the front page");
  app.add_option("--password-file", options.password_file, "A file that holds the password")
      ->type_name("FILE")
      ->check(cli::says_something);
  app.add_option("--unlock", options.service.may_unlock,
                 "true starts without a password on a data folder that has had one")
      ->default_str("false");
  app.add_option("--admin-token", options.admin_token, "A long secret, which turns on the admin routes")
      ->check(cli::says_something);
  app.add_option("--admin-token-file", options.admin_token_file, "A file that holds that token")
      ->type_name("FILE")
      ->check(cli::says_something);
  app.add_option("--key-file", options.storage.key_file,
                 "The key that the server proves; by default server.key in the data folder")
      ->type_name("FILE")
      ->default_str("");
  app.add_option_function<std::string>(
         "--trusted-proxies", [&options](const std::string& list) { trust_proxies(options.proxies, list); },
         "Whose X-Forwarded-For is believed")
      ->type_name("ADDRESS_OR_RANGE,...");
  app.add_option_function<std::string>(
         "--visitor-header", [&options](const std::string& name) { name_visitor_header(options.proxies, name); },
         "The header in which those proxies name the visitor, if it is not X-Forwarded-For")
      ->type_name("NAME");
  const auto keep_public = [&core](const std::string& list) {
    for (const std::string& room : text::split(list, ",")) core.public_rooms.push_back(text::clean_name(room));
  };
  app.add_option_function<std::string>("--public-rooms", keep_public, "Rooms that nobody can lock")
      ->type_name("NAME,...");

  cli::add_rules_option(app, core.defaults.rules);
  cli::add_mode_option(app, core.defaults.mode);
  app.add_option("--maze", options.maze, "A built-in name, today, or a maze file; by default the rule set's own");
  app.add_option("--bots", options.bots, "Bots that a new room starts with")->check(CLI::Range(0, sim::kMaxSeats - 1));
  cli::add_strength_option(app, "--bot-strength", options.bot_strength);
  cli::add_house_options(app, core.defaults);
  cli::add_cup_option(app, core.defaults);

  app.add_option("--player-mazes", core.takes_mazes, "false keeps rooms' owners from bringing mazes of their own")
      ->default_str("true");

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
  const auto names_something = [](const std::string& folder) { return folder.empty() ? "name a folder" : ""; };
  CLI::Option* const backup =
      app.add_option("--backup", options.backup,
                     "Make that folder a copy of the data folder, even of a running server, and exit")
          ->type_name("FOLDER")
          ->check(names_something)
          ->configurable(false);
  app.add_option("--restore", options.restore,
                 "Make the data folder of a stopped server a copy of that backup, and exit")
      ->type_name("FOLDER")
      ->check(names_something)
      ->configurable(false)
      ->excludes(backup);
  cli::read_numbers_as_decimal(app);
}

void complete(CLI::App& app, Options& options, const Environment& environment) {
  options.unknown_variables = apply_environment_and_file(app, environment);
  CoreConfig& core = options.service.core;
  core.name = text::clean_name(core.name, "mazechase");
  if (app.get_option("--rules")->count() == 0) core.defaults.rules = sim::default_rules_of(core.defaults.mode);
  core.defaults.bots = options.bots;
  cli::check_house_options(core.defaults);
  core.defaults.bot_strength = bot::strength_named(options.bot_strength);
  options.service.storage = options.storage;
  if (!options.serves()) return;
  settle_secrets(options, environment);
  if (!options.udp_bind.empty())
    options.service.udp_bind = wire::to_string(net::resolve(options.udp_bind, 0).front().host);
  choose_maze(core, options.maze, files::load_course);
}

}  // namespace mazechase::server
