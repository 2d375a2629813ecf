#include "server/core/room/lobby.hpp"

#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/protocol/links/room_choices.hpp"

namespace mazechase::server {
namespace {

constexpr int kWaitForFewFrames = 15 * sim::kTicksPerSecond;   // when at least half are ready
constexpr int kWaitForManyFrames = 45 * sim::kTicksPerSecond;  // when fewer are

}  // namespace

Lobby::Lobby(wire::RoomSettings settings, const wire::Host& opener, MazeSupply& mazes, LoadControl& load,
             wire::Entropy& entropy, RosterVersion& roster_version)
    : settings_(std::move(settings)),
      opener_(opener),
      mazes_(mazes),
      load_(load),
      roster_version_(roster_version),
      tailor_(mazes.shelf, entropy) {
  setup_ = find_setup(settings_);
}

int Lobby::bots_for(const Seating& seating) const {
  return std::min(settings().bots.value_or(0), sim::kMaxSeats - seating.clients().size());
}

void Lobby::describe(wire::Roster& roster) const {
  roster.settings = settings();
  roster.lights_on = lights_on_;
  roster.mazes = mazes_.shelf.maze_names();
  if (brought_ && ranges::count(roster.mazes, brought_->name()) == 0) roster.mazes.push_back(brought_->name());
}

std::shared_ptr<const PreparedSetup> Lobby::find_setup(const wire::RoomSettings& settings) {
  const bool is_brought = brought_ && settings.maze == brought_->name();
  return tailor_.fit(is_brought ? brought_->find(settings, mazes_.shelf) : mazes_.shelf.find(settings), settings,
                     measures_);
}

Verdict Lobby::configure(const wire::RoomSettings& changes) try {
  const wire::RoomSettings settings = wire::merged(settings_, changes);
  setup_ = find_setup(settings);
  settings_ = settings;
  dealt_.reset();
  roster_version_.raise();
  return std::nullopt;
} catch (const InputError& error) {
  return wire::denial("cannot_play", error.what());
}

void Lobby::deal(const std::optional<wire::RoomSettings>& game) {
  dealt_ = game ? std::optional(wire::merged(settings_, *game)) : std::nullopt;
  setup_ = find_setup(settings());
  roster_version_.raise();
}

Verdict Lobby::adopt(const MazeOrder::Outcome& maze, const wire::Host& sender) {
  MazeBudget::Permit permit = mazes_.budget.reserve(sender, maze.maze->open_cells().size());
  if (!permit) return wire::denial("no_room_for_maze");
  std::unique_ptr<BroughtMaze> earlier = std::exchange(brought_, std::make_unique<BroughtMaze>(maze, permit));
  Verdict denial = configure({.maze = brought_->name()});
  if (denial) brought_ = std::move(earlier);
  return denial;
}

bool Lobby::refresh_setup(const Seating& seating, bool has_big_screen) {
  measures_ = {seating.terms(), !seating.sharing_a_client().empty(), has_big_screen};
  const auto setup = find_setup(settings());
  if (std::exchange(lights_on_, tailor_.turned_lights_on()) != tailor_.turned_lights_on()) roster_version_.raise();
  return std::exchange(setup_, setup) != setup;
}

// The match starts when all are ready. Once some are, the rest have only so long.
Lobby::Start Lobby::poll(const Seating& seating, sim::Timer& patience, bool is_held, wire::Time now) {
  const auto [present, ready] = seating.readiness();
  if (ready == 0 || load_.draining || is_held) {
    patience = {};
    waits_for_load_ = false;
    return Start::not_yet;
  }
  if (ready < present && patience.left != 1 && !waits_for_load_) {
    const int longest_wait = 2 * ready >= present ? kWaitForFewFrames : kWaitForManyFrames;
    if (!patience.running() || patience.left > longest_wait) patience.start(longest_wait);
    return Start::not_yet;
  }
  patience = {};
  return ask_to_start(seating, now);
}

Lobby::Start Lobby::ask_to_start(const Seating& seating, wire::Time now) {
  if (load_.draining) return Start::not_yet;
  permit_ = load_.starts.ask(opener_, bots_for(seating), load_.load, now);
  const bool was_waiting = std::exchange(waits_for_load_, permit_ == nullptr);
  if (permit_) return Start::now;
  return was_waiting ? Start::not_yet : Start::put_off;
}

}  // namespace mazechase::server
