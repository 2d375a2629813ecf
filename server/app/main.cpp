#include <fmt/format.h>

#include <csignal>

#include "common/base/input_error.hpp"
#include "common/cli/cli.hpp"
#include "common/net/lan.hpp"
#include "common/net/outside/port_opener.hpp"
#include "common/os/clock.hpp"
#include "common/os/process.hpp"
#include "common/text/text.hpp"
#include "server/app/log.hpp"
#include "server/app/options.hpp"
#include "server/http/agones.hpp"
#include "server/http/web_front.hpp"
#include "server/store/backup.hpp"

namespace mazechase::server {
namespace {

using namespace std::chrono_literals;

constexpr const char* kExamples =
    "  mazechase-server\n"
    "  mazechase-server --mode versus --bots 3 --password swordfish\n"
    "  MAZECHASE_MAX_ROOMS=20 mazechase-server --config server.toml\n\n"
    "Each setting is also MAZECHASE_<NAME> in the environment. A flag beats the environment, which beats the file.";

std::optional<std::uint16_t> agones_port(Environment environment) {
  const std::string digits(text::trim(environment["AGONES_SDK_HTTP_PORT"]));
  if (digits.empty()) return std::nullopt;
  const auto port = text::whole_number<std::uint16_t>(digits);
  if (port.value_or(0) == 0) {
    throw InputError(fmt::format("AGONES_SDK_HTTP_PORT is '{}', which is not a port", digits));
  }
  return port;
}

int check_health(const Options& options) {
  if (!options.http || options.http_port == 0) throw InputError("--check-health needs HTTP on a fixed port");
  const std::string& bind = options.service.bind;
  const std::string host = net::is_every_address(bind) ? "127.0.0.1" : wire::parse_address(bind).host;
  const net::HttpResponse response = net::http_exchange({host, options.http_port}, {.target = "/healthz"}, 3s);
  fmt::print("{}", response.body);
  return response.status == 200 ? 0 : cli::kExitFailure;
}

void warn_of_small_buffer(const Service& service, const Options& options, Journal& journal) {
  constexpr int kBytesPerClient = 1024;  // what the kernel charges for one small datagram
  if (service.receive_buffer_bytes() / kBytesPerClient >= options.service.core.max_clients / static_cast<int>(kSlices))
    return;
  journal.write(Journal::Level::warning, "small_receive_buffer",
                {{"bytes", std::to_string(service.receive_buffer_bytes())},
                 {"advice", "for hundreds of clients, raise net.core.rmem_max to 4194304"}});
}

void warn_of_few_descriptors(const Service& service, const Options& options, Journal& journal) {
  const int websockets = service.descriptors().websockets;
  if (!options.http || websockets >= options.service.core.max_clients) return;
  journal.write(
      Journal::Level::warning, "few_descriptors",
      {{"websockets", std::to_string(websockets)}, {"advice", "for more players in browsers, raise ulimit -n"}});
}

void log_opening(const wire::Opening& opening, Journal& journal) {
  if (opening.state != wire::Opening::State::open)
    return journal.write(
        Journal::Level::warning, "router_not_open",
        {{"why", opening.trouble.english()}, {"advice", "a tunnel needs no router; see docs/hosting.md"}});
  journal.info("router_open",
               {{"address", wire::Address{opening.host, opening.udp_port}.shortest()},
                {"link", opening.tcp_port == 0 ? "none" : wire::WebRoot{opening.host, opening.tcp_port}.url()}});
}

int report_copy(const CopyReport& report, const std::filesystem::path& from, const std::filesystem::path& to) {
  fmt::print("copied the scores, the bans and {} new replays to {}\n", report.replays, to.string());
  fmt::print("{}\n", std::filesystem::exists(StorageConfig{from}.own_key())
                         ? "copied the key"
                         : "the key is not in that folder, so keep a copy of it yourself");
  if (report.replays_left_out > 0)
    fmt::print("{} replays that the server had deleted before its last backup do not fit, and stay in {}\n",
               report.replays_left_out, from.string());
  if (!report.set_aside.empty())
    fmt::print("what was there before is in {}; delete that once you no longer need it\n", report.set_aside.string());
  return 0;
}

int copy_data(const Options& options) {
  os::survive_failed_writes();
  const std::filesystem::path& data = options.storage.folder;
  if (!options.backup.empty()) return report_copy(back_up(data, options.backup), data, options.backup);
  return report_copy(restore(options.restore, data), options.restore, data);
}

// A disk that hangs, or a log that nobody reads, must not keep the process from ending in time.
class Deadline {
 public:
  explicit Deadline(Journal& journal) {
    std::thread([&journal, saved = saved_] {
      std::this_thread::sleep_for(1700ms);
      const std::scoped_lock lock(saved->mutex);  // the journal lasts for as long as `saved` is false
      if (!saved->is_true)
        journal.write(Journal::Level::error, "not_saved",
                      {{"what", "the ends of replays"}, {"why", "the disk was too slow to finish before the exit"}});
      std::this_thread::sleep_for(100ms);
      std::_Exit(saved->is_true ? 0 : cli::kExitFailure);
    }).detach();
  }

  void all_is_saved() {
    const std::scoped_lock lock(saved_->mutex);
    saved_->is_true = true;
  }

 private:
  struct Saved {
    std::mutex mutex;
    bool is_true = false;
  };

  std::shared_ptr<Saved> saved_ = std::make_shared<Saved>();
};

int serve(const Options& options, const Environment& environment) {
  os::survive_failed_writes();
  os::allow_many_sockets();
  os::take_hangup_for_termination();
  const std::optional<std::uint16_t> sidecar = agones_port(environment);
  using Level = Journal::Level;
  Log log(options.log_format == "json" ? LogFormat::json : LogFormat::text, options.log_level == "info" ? Level::info
                                                                            : options.log_level == "warning"
                                                                                ? Level::warning
                                                                                : Level::error);
  Service service(options.service, log);
  const CoreConfig& core = options.service.core;
  const SiteConfig site{.server_name = core.name,
                        .password = core.password,
                        .admin_token = options.admin_token,
                        .public_address = options.public_address,
                        .udp_port = service.port(),
                        .storage = options.storage,
                        .public_url = options.public_url,
                        .proxies = options.proxies};
  std::optional<WebFront> http;
  if (options.http) http.emplace(options.service.bind, options.http_port, site, service);
  std::optional<AgonesThread> agones;
  if (sidecar) agones.emplace(*sidecar, options.empty_seconds * 1s, service, log);

  bool signalled = false;
  service.loop().on_signal([&](int signal) {
    const bool drains = !signalled && sidecar && signal == SIGTERM;
    signalled = true;
    drains ? service.drain(options.drain_seconds * 1s) : service.stop();
  });
  log.info("started", {{"rules", core.defaults.rules},
                       {"mode", core.defaults.mode},
                       {"maze", core.defaults.maze},
                       {"data", std::filesystem::absolute(options.storage.folder).string()},
                       {"locked", core.password.empty() ? "no" : "yes"},
                       {"admin", options.admin_token.empty() ? "off" : "on"},
                       {"key", wire::fingerprint(service.identity())}});
  for (const std::string& name : options.unknown_variables)
    log.write(Level::warning, "unknown_variable", {{"name", name}});
  warn_of_small_buffer(service, options, log);
  warn_of_few_descriptors(service, options, log);
  fmt::print("listening udp={} http={}\n", service.port(), http ? http->port() : 0);
  std::fflush(stdout);

  std::optional<net::PortOpener> opener;
  if (options.open_router) {
    opener.emplace(net::PortOpener::Wish{options.service.bind, service.port(), http ? http->port() : std::uint16_t{0}},
                   [&](const wire::Opening& opening) {
                     service.set_opening(opening);
                     log_opening(opening, log);
                   });
  }

  service.run();
  Deadline deadline(log);
  opener.reset();
  service.flush();
  deadline.all_is_saved();
  net::PortOpener::wait_for_removals(1s);
  log.info("stopped");
  return 0;
}

}  // namespace
}  // namespace mazechase::server

int main(int argc, char** argv) {
  using namespace mazechase;
  server::Options options;
  return cli::run("mazechase-server", "Hosts mazechase rooms.", server::kExamples, argc, argv,
                  [&](CLI::App& app) -> cli::Body {
                    server::add_options(app, options);
                    return [&] {
                      const server::Environment environment = os::environment();
                      server::complete(app, options, environment);
                      if (!options.backup.empty() || !options.restore.empty()) return server::copy_data(options);
                      return options.check_health ? server::check_health(options) : server::serve(options, environment);
                    };
                  });
}
