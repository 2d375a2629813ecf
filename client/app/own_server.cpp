#include "client/app/own_server.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "common/net/lan.hpp"
#include "common/text/text.hpp"
#include "server/service/choose_maze.hpp"

namespace mazechase::app {
namespace {

constexpr const char* kLoopback = "127.0.0.1";
constexpr std::size_t kMostInvitations = 2;

server::ServiceConfig config_for(const view::Plan& plan, const std::filesystem::path& folder) {
  const bool solo = plan.kind == view::Plan::Kind::solo;
  server::ServiceConfig config{solo ? kLoopback : plan.address, solo ? std::uint16_t{0} : plan.port};
  server::CoreConfig& core = config.core;
  core.name = text::clean_name(plan.name + "'s game");
  core.password = plan.password;
  wire::RoomSettings settings = plan.settings;
  const std::string maze = std::exchange(settings.maze, {});
  core.defaults = server::merged(core.defaults, settings);
  server::choose_maze(core, maze);
  // A folder that cannot be written is no reason not to play.
  std::error_code error;
  const server::StorageConfig storage{folder, false};
  if (!folder.empty()) std::filesystem::create_directories(storage.replays(), error);
  if (!folder.empty() && ::access(storage.replays().c_str(), W_OK) == 0 && ::access(folder.c_str(), W_OK) == 0)
    config.storage = storage;
  return config;
}

}  // namespace

OwnServer::OwnServer(const view::Plan& plan, const std::filesystem::path& folder)
    : service_(config_for(plan, folder), *this), address_{kLoopback, service_.port()} {
  if (plan.kind == view::Plan::Kind::host) {
    const bool everywhere = plan.address.empty() || plan.address == "0.0.0.0" || plan.address == "::";
    if (!everywhere) address_.host = plan.address;
    for (const std::string& host : everywhere ? net::own_addresses() : std::vector<std::string>()) {
      if (invitations_.size() < kMostInvitations) invitations_.push_back(wire::Address{host, address_.port}.shortest());
    }
    if (invitations_.empty()) invitations_.push_back(address_.shortest());
    fmt::print("listening udp={} http=0\n", address_.port);
    std::fflush(stdout);
  }
  thread_ = std::thread([this] { service_.run(); });
}

OwnServer::~OwnServer() {
  // Unlike a dedicated server it is not coming back, so nobody should wait for it.
  service_.command([](server::Core& core) {
    for (const server::RoomStatus& room : core.status().rooms) core.close_room(room.name);
    return true;
  });
  service_.stop();
  thread_.join();
  service_.flush();
}

void OwnServer::write(Level level, std::string_view event, std::initializer_list<Field> fields) {
  if (level == Level::info) return;
  std::string line(event);
  for (const Field& field : fields) line += fmt::format(", {}: {}", field.key, text::clean_sentence(field.value));
  fmt::print(stderr, "mazechase: {}\n", line);
}

}  // namespace mazechase::app
