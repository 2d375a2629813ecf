#include "common/sim/pellet_clock.hpp"
#include "common/base/sorting.hpp"
#include "common/sim/floor.hpp"

namespace mazechase::sim {
namespace {

// They ripen together with the first, as far from it as can be.
void announce_further_pellets(const World& world, Cell first) {
  const int share = world.rules.versus.players_per_pellet;
  if (share == 0 || !world.setup.mode->traits().has_loot) return;
  std::vector<Cell> spots = world.maze.pellet_spots();
  std::erase(spots, first);
  sort_stably(spots, std::greater<>(), [&](Cell spot) { return world.maze.distance(first, spot); });
  spots.resize(std::min<std::size_t>(spots.size(), (world.state.seated.size() - 1) / share));
  for (const Cell spot : spots) drop(world, ThingKind::pellet, spot);
}

}  // namespace

void wind_pellet_clock(const World& world, int ticks) {
  if (ticks == 0 || world.rules.pellets == 0) return;
  world.state.pellet = kPelletUnplaced;
  world.state.pellet_in.start(ticks);
}

void hurry_pellet_clock(State& state, int ticks) {
  if (state.pellet_in.left > kPelletNoticeTicks)
    state.pellet_in.start(std::max(state.pellet_in.left - ticks, kPelletNoticeTicks));
}

void run_pellet_clock(const World& world) {
  State& state = world.state;
  state.pellet_in.count_down();
  if (state.pellet != kPelletUnplaced || state.pellet_in.left > kPelletNoticeTicks) return;
  const std::vector<Cell>& spots = world.maze.pellet_spots();
  const Cell spot = spots[roll(world) % spots.size()];
  state.pellet = static_cast<std::uint16_t>(world.maze.index(spot) + 1);
  announce_further_pellets(world, spot);
}

}  // namespace mazechase::sim
