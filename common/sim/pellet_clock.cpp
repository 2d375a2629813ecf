#include "common/sim/pellet_clock.hpp"

namespace mazechase::sim {
namespace {

// Where everyone stands is as good as a die that nobody can load. It leaves out unseen runners, or the place would
// tell of them.
std::size_t roll(const State& state) {
  std::uint32_t sum = 0;
  for (const Ghost& ghost : state.ghosts) sum += ghost.body.at.x + 3 * ghost.body.at.y;
  for (const Player& player : state.players) sum += player.unseen ? 0 : player.body.at.x + 3 * player.body.at.y;
  return (sum * 2654435761U) >> 16;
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
  state.pellet = static_cast<std::uint16_t>(world.maze.index(spots[roll(state) % spots.size()]) + 1);
}

}  // namespace mazechase::sim
