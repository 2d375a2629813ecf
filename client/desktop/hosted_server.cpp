#include "client/desktop/hosted_server.hpp"

#include <fmt/format.h>

#include "client/local/local_game.hpp"
#include "common/base/input_error.hpp"
#include "common/files/maze_file.hpp"
#include "common/net/lan.hpp"
#include "common/os/clock.hpp"
#include "common/text/text.hpp"

namespace mazechase::desktop {
namespace {

namespace fs = std::filesystem;

constexpr const char* kLoopback = "127.0.0.1";
constexpr std::size_t kMostInvitations = 2;

bool takes_replays(const fs::path& folder) {
  if (folder.empty()) return false;
  const fs::path replays = server::StorageConfig{folder}.replays();
  std::error_code ignored;
  fs::create_directories(replays, ignored);
  return !os::why_not_writable(folder) && !os::why_not_writable(replays);
}

// A folder that cannot be written is no reason not to play.
std::optional<server::StorageConfig> storage_for(const fs::path& own, const fs::path& temporary) {
  if (temporary.empty()) return std::nullopt;
  return server::StorageConfig{.folder = takes_replays(own) ? own : temporary,
                               .guest_database = temporary / "scores.db"};
}

}  // namespace

HostedServer::HostedServer(const client::Destination& destination, const fs::path& folder)
    : config_{destination.address, destination.port, local::config_for(destination, files::load_course),
              storage_for(folder, evening_.path())},
      service_(config_, *this),
      address_{kLoopback, service_.port()} {
  const std::string& bind = destination.address;
  const bool everywhere = net::is_every_address(bind);
  if (!everywhere) address_.host = wire::parse_address(bind).host;
  for (const std::string& host : everywhere ? net::own_addresses() : std::vector<std::string>()) {
    if (invitations_.size() < kMostInvitations) invitations_.push_back(wire::Address{host, address_.port}.shortest());
  }
  if (invitations_.empty()) invitations_.push_back(address_.shortest());

  if (!destination.public_url.empty()) service_.lock();
  open_front(destination);
  fmt::print("listening udp={} http={}\n", address_.port, front_ ? front_->port() : 0);
  std::fflush(stdout);
  thread_ = std::thread([this] { service_.run(); });
}

void HostedServer::open_front(const client::Destination& destination) try {
  if (!config_.storage) throw InputError(msg("no temporary folder could be made"));
  const server::SiteConfig site{.server_name = config_.core.name,
                                .password = config_.core.password,
                                .udp_port = service_.port(),
                                .storage = *config_.storage,
                                .public_url = destination.public_url,
                                .has_one_room = true};
  front_.emplace(config_.bind, destination.http_port.value_or(service_.port()), site, service_);
} catch (const InputError& error) {
  remarks_.push_back(msg("Hosting without links for browsers: {cause}.", error.message()));
  fmt::print(stderr, "mazechase: {}\n", remarks_.back().english());
}

void HostedServer::invite_outsiders(std::optional<wire::Opening::Way> way) {
  opener_.reset();
  service_.set_opening({});
  tunnel_.reset();
  side_door_.reset();
  tunnel_opening_ = {};
  can_tunnel_ = front_ && !QuickTunnel::find_program().empty();
  if (!way) return;
  // The lock comes first, and stays: a router may be slow to close its ports again, and links have been sent.
  const auto lock = [](server::Core& core) {
    core.lock();
    return true;
  };
  if (!service_.command(lock)) throw InputError(msg("the server is too busy just now; try again"));
  if (way == wire::Opening::Way::tunnel) return open_tunnel();
  opener_.emplace(net::PortOpener::Wish{config_.bind, service_.port(), front_ ? front_->port() : std::uint16_t{0}},
                  [this](const wire::Opening& opening) { service_.set_opening(opening); });
}

void HostedServer::open_tunnel() try {
  if (!front_) throw InputError(msg("this game has no port for browsers"));
  side_door_ = front_->side_door(QuickTunnel::kVisitorHeader);
  tunnel_.emplace(side_door_->port(), os::now());
  advance(os::now());
} catch (const InputError& error) {
  tunnel_opening_ = {.state = wire::Opening::State::failed,
                     .trouble = msg("No tunnel can be opened: {cause}.", error.message()),
                     .way = wire::Opening::Way::tunnel};
}

// The lobby shows all this too, but the host may be in a match.
void HostedServer::advance(wire::Time now) {
  using State = wire::Opening::State;
  if (!tunnel_) return;
  const wire::Opening before = std::exchange(tunnel_opening_, tunnel_->advance(now));
  if (before == tunnel_opening_) return;
  if (tunnel_opening_.state == State::open) {
    const std::string old_host = std::exchange(tunnel_host_, tunnel_opening_.host);
    if (old_host.empty()) return;
    remarks_.emplace_back(old_host == tunnel_host_
                              ? msg("The tunnel works again.")
                              : msg("The tunnel has a new address, so send friends the new link."));
  } else if (tunnel_opening_.state == State::failed && !before.host.empty() && before.host == tunnel_host_) {
    remarks_.emplace_back(msg("The tunnel has closed, so friends outside are cut off."));
  } else if (before.state == State::open) {
    remarks_.emplace_back(msg("The tunnel has lost its connection, and is trying again."));
  }
}

HostedServer::~HostedServer() {
  opener_.reset();
  // Unlike a dedicated server it is not coming back, so nobody should wait for it.
  service_.command([](server::Core& core) {
    for (const server::RoomStatus& room : core.status().rooms) core.close_room(room.name);
    return true;
  });
  service_.stop();
  thread_.join();
  service_.flush();
}

void HostedServer::write(Level level, std::string_view event, std::initializer_list<Field> fields) {
  if (level == Level::info) return;
  std::string line(event);
  for (const Field& field : fields) line += fmt::format(", {}: {}", field.key, text::clean_sentence(field.value));
  fmt::print(stderr, "mazechase: {}\n", line);
}

}  // namespace mazechase::desktop
