#include "common/replay/story.hpp"

#include <numeric>

#include "common/base/ranges.hpp"
#include "common/replay/playback.hpp"
#include "common/sim/mode.hpp"

namespace mazechase::replay {
namespace {

using sim::GhostMode;
using sim::Role;

// The most telling first.
constexpr std::array kHonours{Honour::most_catches, Honour::most_rescues,      Honour::most_ghosts,
                              Honour::longest_life, Honour::most_close_shaves, Honour::most_pellets,
                              Honour::most_fruit,   Honour::most_falls};

bool are_neighbours(const sim::Actor& one, const sim::Actor& other, const sim::Maze& maze) {
  return maze.distance(maze.cell_under(one.at), maze.cell_under(other.at)) <= 1;
}

}  // namespace

void Story::forget(sim::Seat seat) {
  deeds_[seat] = {};
  alive_for_[seat] = 0;
  in_danger_.remove(seat);
  for (Deeds& others : deeds_) others.caught[seat] = 0;
}

void Story::follow(const sim::Setup& setup, const sim::State& before, const sim::State& after) {
  seated_ = after.seated;
  if (before.phase != sim::Phase::playing) return;
  for (const sim::Seat seat : sim::seats_with(before, Role::running) & after.seated)
    follow_runner(sim::WorldView(before, setup), after, seat);
  for (const sim::Fall& fall : sim::falls_between(setup, before, after)) {
    if (fall.by) {
      ++deeds_[*fall.by].caught[fall.victim];
    } else {
      ++deeds_[fall.victim].lost_to_ghosts;
    }
  }
}

void Story::follow_runner(const sim::WorldView& before, const sim::State& after, sim::Seat seat) {
  const sim::Player& was = before.state.players[seat];
  const sim::Player& is = after.players[seat];
  Deeds& deeds = deeds_[seat];
  deeds.longest_life = std::max(deeds.longest_life, ++alive_for_[seat]);
  if (is.falls > was.falls || is.role != Role::running || after.phase != sim::Phase::playing) {
    if (is.falls > was.falls || is.role != Role::running) alive_for_[seat] = 0;
    return in_danger_.remove(seat);
  }

  const bool scored = is.score > was.score;
  if (scored && is.power.left > was.power.left) ++deeds.pellets;
  const bool is_on_the_fruit = before.maze.cell_under(is.body.at) == before.maze.fruit_cell();
  if (scored && is_on_the_fruit && before.state.fruit.left > 1 && !after.fruit.running()) ++deeds.fruit;
  for (const sim::Seat other : sim::seats_with(before.state, Role::fallen)) {
    const bool is_saved = after.players[other].role == Role::returning;
    if (is_saved && are_neighbours(is.body, before.state.players[other].body, before.maze)) ++deeds.rescues;
  }

  bool is_in_danger = false;
  for (int index = 0; index < std::min(before.state.ghost_count, after.ghost_count); ++index) {
    const sim::Ghost& ghost = after.ghosts[index];
    if (!are_neighbours(is.body, ghost.body, before.maze)) continue;
    const bool is_just_eaten = ghost.mode == GhostMode::eaten && before.state.ghosts[index].mode != GhostMode::eaten;
    if (is_just_eaten && scored) ++deeds.ghosts_eaten;
    is_in_danger = is_in_danger || ghost.mode == GhostMode::chase || ghost.mode == GhostMode::scatter;
  }
  if (is_in_danger && sim::is_exposed(is)) return in_danger_.add(seat);
  if (in_danger_.has(seat)) ++deeds.close_shaves;
  in_danger_.remove(seat);
}

int Story::count_of(Honour honour, sim::Seat seat) const {
  const Deeds& deeds = deeds_[seat];
  switch (honour) {
    case Honour::most_catches: return std::accumulate(deeds.caught.begin(), deeds.caught.end(), 0);
    case Honour::most_rescues: return deeds.rescues;
    case Honour::most_ghosts: return deeds.ghosts_eaten;
    case Honour::longest_life: return deeds.longest_life / sim::kTicksPerSecond;
    case Honour::most_close_shaves: return deeds.close_shaves;
    case Honour::most_pellets: return deeds.pellets;
    case Honour::most_fruit: return deeds.fruit;
    case Honour::most_falls: break;
  }
  int falls = deeds.lost_to_ghosts;
  for (const Deeds& others : deeds_) falls += others.caught[seat];
  return falls;
}

std::optional<Award> Story::award_for(Honour honour) const {
  std::optional<Award> award;
  int most = 0;
  for (const sim::Seat seat : seated_) {
    const int count = count_of(honour, seat);
    if (count == most) award.reset();
    if (count > most) award = Award{honour, seat, count};
    most = std::max(most, count);
  }
  return award;
}

std::vector<Award> Story::awards() const {
  std::vector<Award> earned;
  for (const Honour honour : kHonours) {
    if (const auto award = award_for(honour)) earned.push_back(*award);
  }
  std::vector<Award> given;
  std::vector<Award> seconds;
  for (const Award& award : earned)
    (ranges::count(given, award.seat, &Award::seat) == 0 ? given : seconds).push_back(award);
  given.insert(given.end(), seconds.begin(), seconds.end());
  given.resize(std::min(given.size(), kMostAwards));
  return given;
}

Story story_of(const Recording& recording) {
  Story story;
  for (Playback playback(recording); !playback.at_end();) {
    const sim::State before = playback.state();
    const sim::Inputs inputs = playback.step();
    story.follow(recording.setup, before, playback.state());
    for (const sim::Seat seat : inputs.leaves) story.forget(seat);
  }
  return story;
}

}  // namespace mazechase::replay
