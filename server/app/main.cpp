#include <fmt/format.h>

#include <csignal>

#include "common/base/input_error.hpp"
#include "common/cli/cli.hpp"
#include "common/os/clock.hpp"
#include "common/os/process.hpp"
#include "server/app/log.hpp"
#include "server/app/options.hpp"
#include "server/http/agones.hpp"
#include "server/http/web_front.hpp"

namespace mazechase::server {
namespace {

using namespace std::chrono_literals;

constexpr const char* kExamples =
    "  mazechase-server\n"
    "  mazechase-server --mode versus --bots 3 --password swordfish\n"
    "  MAZECHASE_MAX_ROOMS=20 mazechase-server --config server.toml\n\n"
    "Each setting is also MAZECHASE_<NAME> in the environment. A flag beats the environment, which beats the file.";

std::optional<std::uint16_t> agones_port(Environment environment) {
  const std::string digits = environment["AGONES_SDK_HTTP_PORT"];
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
  const std::string host =
      bind.empty() || bind == "0.0.0.0" || bind == "::" ? "127.0.0.1" : wire::parse_address(bind).host;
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

// A disk that hangs, or a log that nobody reads, must not keep the process from ending in time.
void exit_soon_whatever_happens(const std::atomic<bool>& saved) {
  std::thread([&saved] {
    std::this_thread::sleep_for(1800ms);
    std::_Exit(saved ? 0 : cli::kExitFailure);
  }).detach();
}

int serve(const Options& options, const Environment& environment) {
  os::survive_failed_writes();
  os::allow_many_sockets();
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
                        .public_url = options.public_url};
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
                       {"locked", core.password.empty() ? "no" : "yes"}});
  for (const std::string& name : options.unknown_variables)
    log.write(Level::warning, "unknown_variable", {{"name", name}});
  warn_of_small_buffer(service, options, log);
  fmt::print("listening udp={} http={}\n", service.port(), http ? http->port() : 0);
  std::fflush(stdout);

  service.run();
  static std::atomic<bool> saved = false;
  exit_soon_whatever_happens(saved);
  service.flush();
  saved = true;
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
                      return options.check_health ? server::check_health(options) : server::serve(options, environment);
                    };
                  });
}
