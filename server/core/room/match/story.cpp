#include "server/core/room/match/story.hpp"

#include <cstdlib>

#include "common/base/ranges.hpp"

namespace mazechase::server {
namespace {

using wire::Honour;

bool is_beside_a_ghost(const sim::Player& runner, const sim::State& state) {
  const sim::Cell own = sim::cell_of(runner.body.at);
  return std::any_of(state.ghosts.begin(), state.ghosts.begin() + state.ghost_count, [&](const sim::Ghost& ghost) {
    const sim::Cell apart = sim::cell_of(ghost.body.at) - own;
    const bool is_deadly = ghost.mode == sim::GhostMode::chase || ghost.mode == sim::GhostMode::scatter;
    return is_deadly && std::abs(apart.x) + std::abs(apart.y) <= 1;
  });
}

}  // namespace

void Story::forget(sim::Seat seat) {
  counts_[seat] = {};
  catches_[seat] = {};
  alive_for_[seat] = 0;
  in_danger_.remove(seat);
  for (sim::PerSeat<int>& others : catches_) others[seat] = 0;
}

void Story::follow(const sim::State& state, const sim::Events& events, sim::SeatSet stood_in) {
  const sim::SeatSet credited = state.seated - stood_in;
  for (const sim::Event& event : events) count(event, credited);

  const sim::SeatSet running = sim::seats_with(state, sim::Role::running) & credited;
  for (const sim::Seat seat : state.seated - running) alive_for_[seat] = 0;
  const bool is_playing = state.phase == sim::Phase::playing;
  in_danger_ = is_playing ? in_danger_ & running : sim::SeatSet();
  for (const sim::Seat seat : is_playing ? running : sim::SeatSet()) follow_runner(state, seat);
}

void Story::count(const sim::Event& event, sim::SeatSet credited) {
  const auto credit = [&](Honour honour, sim::MaybeSeat seat) {
    if (seat && credited.has(*seat)) ++tally(honour, *seat);
  };
  if (event.kind == sim::EventKind::rescued) credit(Honour::most_rescues, event.by);
  if (event.kind == sim::EventKind::ate_ghost) credit(Honour::most_ghosts, event.seat);
  if (event.kind == sim::EventKind::pellet) credit(Honour::most_pellets, event.seat);
  if (event.kind == sim::EventKind::fruit) credit(Honour::most_fruit, event.seat);
  if (!sim::is_fall(event)) return;
  credit(Honour::most_falls, event.seat);
  credit(Honour::most_catches, event.by);
  if (event.by && credited.has(*event.by)) ++catches_[*event.by][*event.seat];
  alive_for_[*event.seat] = 0;
  in_danger_.remove(*event.seat);
}

void Story::follow_runner(const sim::State& state, sim::Seat seat) {
  int& longest_life = tally(Honour::longest_life, seat);
  longest_life = std::max(longest_life, ++alive_for_[seat]);
  const sim::Player& runner = state.players[seat];
  if (sim::is_exposed(runner) && is_beside_a_ghost(runner, state)) return in_danger_.add(seat);
  if (in_danger_.has(seat)) ++tally(Honour::most_close_shaves, seat);
  in_danger_.remove(seat);
}

int Story::count_of(Honour honour, sim::Seat seat) const {
  const int count = counts_[seat][static_cast<std::size_t>(honour)];
  return honour == Honour::longest_life ? count / sim::kTicksPerSecond : count;
}

std::vector<Story::Award> Story::awards(sim::SeatSet among) const {
  std::vector<Award> given;
  std::vector<Award> seconds;
  for (int index = 0; index < wire::kHonours; ++index) {
    Award best{static_cast<Honour>(index)};
    bool is_shared = true;
    for (const sim::Seat seat : among) {
      const int count = count_of(best.honour, seat);
      if (count >= best.count) is_shared = count == best.count;
      if (count > best.count) best = {best.honour, seat, count};
    }
    if (!is_shared) (ranges::count(given, best.seat, &Award::seat) == 0 ? given : seconds).push_back(best);
  }
  given.insert(given.end(), seconds.begin(), seconds.end());
  given.resize(std::min(given.size(), kMostAwards));
  return given;
}

}  // namespace mazechase::server
