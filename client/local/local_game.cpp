#include "client/local/local_game.hpp"

#include "common/replay/recording.hpp"
#include "common/sim/step.hpp"
#include "common/text/text.hpp"
#include "server/core/room/settings.hpp"

namespace mazechase::local {
namespace {

using namespace std::chrono_literals;

// The slowest that screens are drawn, with a little to spare. Time beyond that is not played.
constexpr wire::Duration kLongestStep = 300ms;

constexpr wire::Path kPath{{.host = wire::Host::v4(127, 0, 0, 1), .transport = wire::Transport::memory}, {}};

// A course may pick its maze by the head count.
sim::Setup for_one_player(const replay::Recording& run) {
  sim::Setup setup = run.setup;
  const auto maze = setup.maze_at(sim::opening(setup, run.seats).level);
  if (maze != setup.maze_at(sim::opening(setup, sim::SeatSet::first(1)).level)) setup.course = {maze->name(), {maze}};
  return setup;
}

wire::Entropy split(wire::Entropy& entropy) { return wire::Entropy::from_seed(entropy.draw<std::uint64_t>()); }

}  // namespace

server::CoreConfig config_for(const client::Destination& destination, const replay::CourseLoader& load_course) {
  server::CoreConfig config{.name = text::clean_name(destination.name + "'s game"), .password = destination.password};
  wire::RoomSettings all_but_the_maze = destination.settings;
  all_but_the_maze.maze.clear();
  config.defaults = server::opened_with(config.defaults, all_but_the_maze);
  config.is_in_a_game = true;
  if (destination.rival) {
    config.only_setup = for_one_player(*destination.rival);
    config.defaults.mode = config.only_setup->mode->traits().name;
  } else if (destination.trial) {
    config.defaults.maze = destination.trial->name();
    config.own_course = {config.defaults.maze, {destination.trial}};
  } else {
    server::choose_maze(config, destination.settings.maze, load_course);
  }
  return config;
}

LocalGame::LocalGame(server::CoreConfig config, const client::Destination& destination, server::Archive& archive,
                     wire::Entropy entropy)
    : server_(std::move(config), split(entropy), *this, archive, *this),
      client_(client::client_options(destination, {.host = "this computer"}), *this, split(entropy), own_time_) {}

LocalGame::~LocalGame() { server_.shut_down(own_time_); }

void LocalGame::deliver() {
  while (!to_server_.empty() || !to_client_.empty()) {
    for (; !to_server_.empty(); to_server_.pop_front()) server_.receive(kPath, to_server_.front(), own_time_);
    for (; !to_client_.empty(); to_client_.pop_front()) client_.receive(to_client_.front(), own_time_);
  }
}

// Both cores are called at each moment that they asked for, as if they had timers.
void LocalGame::advance(wire::Time now) {
  const wire::Time end = own_time_ + std::clamp(now - last_advance_.value_or(now), wire::Duration{}, kLongestStep);
  last_advance_ = now;
  while (true) {
    deliver();
    const wire::Time server_due = server_.advance(own_time_).value_or(end);
    deliver();
    const wire::Time client_due = client_.advance(own_time_);
    if (own_time_ == end) return deliver();
    own_time_ = std::min({server_due, client_due, end});
  }
}

void LocalGame::visit(const std::function<void(client::Client&, wire::Time)>& work) {
  work(client_, own_time_);
  deliver();
}

}  // namespace mazechase::local
