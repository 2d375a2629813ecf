#include <fmt/format.h>

#include <boost/json.hpp>
#include "client/tools/swarm.hpp"
#include "common/cli/cli.hpp"
#include "common/protocol/links/room_choices.hpp"

namespace mazechase::tools {
namespace {

constexpr const char* kExamples =
    "  mazechase-bot localhost --players 3\n"
    "  mazechase-bot example.org:26420/den --players 2 --spectators 1 --seconds 30\n"
    "  mazechase-bot localhost/load --players 64 --room-size 4 --style random --seconds 10 --json";

struct Options {
  SwarmOptions swarm;
  std::string address;
  std::string style = "smart";
  std::string strength = "hard";
  bool json = false;
};

int play(Options& options, bool players_given) {
  SwarmOptions& swarm = options.swarm;
  if (const auto replay = wire::parse_replay_link(options.address); replay && replay->is_on_a_server())
    throw CLI::ValidationError("ADDRESS", "that is a replay's link, and bots need a room's");
  swarm.address = wire::parse_address(options.address);
  if (swarm.address.is_daily)
    throw CLI::ValidationError("ADDRESS", "bots do not play the daily run; give a room's link");
  swarm.settings = wire::merged(swarm.address.settings, swarm.settings);
  cli::check_house_options(swarm.settings);
  if (swarm.password.empty()) swarm.password = swarm.address.secret;
  if (swarm.address.watches && !players_given && swarm.spectators == 0) swarm.spectators = 1;
  if (!players_given && swarm.spectators > 0) swarm.players = 0;
  if (swarm.players + swarm.spectators == 0)
    throw CLI::ValidationError("--players", "there must be at least one player or spectator");
  swarm.style = options.style == "smart" ? client::Autopilot::Style::smart : client::Autopilot::Style::random;
  swarm.strength = bot::strength_named(options.strength).value_or(swarm.strength);

  const SwarmReport report = run_swarm(swarm);
  const client::ClientCounters& totals = report.totals;
  for (const auto& [why, count] : report.failures)
    fmt::print(stderr, "mazechase-bot: {} of {} could not join: {}\n", count, report.clients, why);
  for (const std::string& remark : report.remarks) fmt::print(stderr, "mazechase-bot: {}\n", remark);
  if (report.last_scene) {
    const sim::State& state = report.last_scene->state;
    fmt::print(stderr, "last seen: tick {}, hash {}\n", state.tick.count, sim::to_string(sim::hash_of(state)));
  }
  if (options.json) {
    const boost::json::object line{{"clients", report.clients},
                                   {"snapshots", totals.snapshots},
                                   {"snapshot_bytes", totals.snapshot_bytes},
                                   {"hash_mismatches", totals.hash_mismatches},
                                   {"disconnects", totals.disconnects}};
    fmt::print("{}\n", boost::json::serialize(line));
  } else {
    fmt::print("{} clients got {} snapshots in {} bytes, with {} hash mismatches and {} disconnects\n", report.clients,
               totals.snapshots, totals.snapshot_bytes, totals.hash_mismatches, totals.disconnects);
  }
  return report.failures.empty() ? 0 : cli::kExitFailure;
}

cli::Body define(CLI::App& app, Options& options) {
  constexpr int kMostClients = 60'000;
  SwarmOptions& swarm = options.swarm;
  swarm.seed = wire::Entropy::from_system().draw<std::uint32_t>();
  cli::add_address(app, options.address);
  const CLI::Option* players = app.add_option("--players", swarm.players, "How many play: 1, or 0 with --spectators")
                                   ->check(CLI::Range(0, kMostClients));
  app.add_option("--spectators", swarm.spectators, "How many watch")->check(CLI::Range(0, kMostClients));
  app.add_option("--room-size", swarm.room_size, "Spread the players over rooms ROOM-1, ROOM-2...")
      ->check(CLI::Range(1, sim::kMaxSeats));
  app.add_option("--seconds", swarm.seconds, "Leave after this long; by default, stay until stopped")
      ->check(CLI::Range(0.001, 1e7));
  app.add_option("--style", options.style, "random presses 4 keys a second")
      ->check(CLI::IsMember({"smart", "random"}))
      ->capture_default_str();
  cli::add_strength_option(app, "--strength", options.strength)->capture_default_str();
  app.add_option("--name", swarm.name, "Each is called this, with a number")->capture_default_str();
  cli::add_password_option(app, swarm.password);
  cli::add_transport_option(app, swarm.transport);
  cli::add_rules_option(app, swarm.settings.rules);
  cli::add_mode_option(app, swarm.settings.mode);
  app.add_option("--maze", swarm.settings.maze,
                 "One of the server's mazes. This and the other choices set up a new room");
  cli::add_house_options(app, swarm.settings);
  cli::add_cup_option(app, swarm.settings);
  app.add_flag("--wait", swarm.waits, "In a full room, wait for a turn");
  app.add_option("--seed", swarm.seed, "Makes the bots' choices repeatable");
  app.add_flag("--json", options.json, "End with the totals as one line of JSON");
  return [&options, players] { return play(options, players->count() > 0); };
}

}  // namespace
}  // namespace mazechase::tools

int main(int argc, char** argv) {
  using namespace mazechase;
  tools::Options options;
  return cli::run("mazechase-bot", "Joins a server as real clients that play or watch.", tools::kExamples, argc, argv,
                  [&](CLI::App& app) { return tools::define(app, options); });
}
