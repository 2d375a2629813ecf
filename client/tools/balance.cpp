#include "client/tools/balance.hpp"

#include <set>

#include "common/bot/table.hpp"
#include "common/sim/hash.hpp"

namespace mazechase::tools {
namespace {

sim::SeatSet top_scorers(const sim::State& state) {
  std::uint32_t best = 0;
  for (const sim::Seat seat : state.seated) best = std::max(best, state.players[seat].score);
  sim::SeatSet seats;
  for (const sim::Seat seat : state.seated) {
    if (state.players[seat].score == best) seats.add(seat);
  }
  return seats;
}

}  // namespace

Balance measure_balance(const sim::Setup& setup, int players, bot::Strength strength, int matches,
                        std::uint64_t first_seed) {
  constexpr sim::Tick kGiveUp{15 * 60 * sim::kTicksPerSecond};
  Balance balance;
  std::set<sim::Hash> endings;
  double running_ticks = 0;
  int runs = 0;
  for (; balance.matches < matches; ++balance.matches) {
    bot::Table table(setup, players, strength, first_seed + balance.matches);
    const sim::State& state = table.state();
    sim::SeatSet running;
    while (!sim::is_over(state) && state.level == 1 && state.tick < kGiveUp) {
      const sim::SeatSet now = sim::seats_with(state, sim::Role::running);
      runs += (now - running).size();
      running = now;
      running_ticks += now.size();
      table.play();
    }
    endings.insert(sim::hash_of(state));
    if (state.level > 1 || state.phase == sim::Phase::won) ++balance.first_level_cleared;
    const sim::SeatSet winners = top_scorers(state);
    for (const sim::Seat seat : winners) balance.wins[seat] += 1.0 / winners.size();
  }
  balance.distinct_endings = static_cast<int>(endings.size());
  balance.mean_run_seconds = running_ticks / std::max(runs, 1) / sim::kTicksPerSecond;
  return balance;
}

}  // namespace mazechase::tools
