#include "server/core/room/match/scorecard.hpp"

#include <tuple>

#include <set>
#include "common/base/ranges.hpp"
#include "common/base/sorting.hpp"
#include "common/sim/mode.hpp"

namespace mazechase::server {
namespace {

using wire::Result;

// A bad line costs a player nothing.
constexpr int kForgivenTicks = 5 * sim::kTicksPerSecond;

Result::Ending ending_of(const sim::State& state) {
  if (!sim::is_over(state) || state.seated.empty()) return Result::Ending::cut_short;
  if (state.phase == sim::Phase::finished) return Result::Ending::finished;
  return state.phase == sim::Phase::won ? Result::Ending::cleared : Result::Ending::lost;
}

// By rounds, and then by points. Those who were mostly away come after those who played, and those who left a match
// that went on to its end come last. A team has one place, for all that it earned together.
void give_places(Result& result, const std::set<wire::PlayerId>& mostly_away) {
  const bool staying_counts = result.ending != Result::Ending::cut_short;
  const auto has_stayed = [&](const Result::Player& player) { return !staying_counts || !player.left; };
  const auto merit = [&](const Result::Player& player) {
    bool was_there = false;
    int rounds = 0;
    std::uint32_t points = 0;
    for (const Result::Player& ally : result.players) {
      if (!ally.sides_with(player) || has_stayed(ally) != has_stayed(player)) continue;
      was_there = was_there || !mostly_away.contains(ally.id);
      rounds = std::max(rounds, ally.rounds);
      points += ally.points;
    }
    return std::tuple(has_stayed(player), was_there, rounds, points);
  };
  for (Result::Player& player : result.players) {
    std::vector<const Result::Player*> sides_ahead;
    for (const Result::Player& other : result.players) {
      const auto is_its_side = [&](const Result::Player* counted) { return counted->sides_with(other); };
      if (merit(other) > merit(player) && ranges::none_of(sides_ahead, is_its_side)) sides_ahead.push_back(&other);
    }
    player.place = 1 + static_cast<int>(sides_ahead.size());
  }
  sort_stably(result.players, std::less<>(), [&](const Result::Player& player) {
    return std::tuple(player.place, player.team, player.left, mostly_away.contains(player.id), ~player.points);
  });
}

wire::PlayerId winner_of(const Result& result) {
  if (result.team || result.players.empty()) return {};
  const Result::Player& first = result.players.front();
  std::vector<Result::Player> rivals = result.players;
  std::erase_if(rivals, [&](const Result::Player& player) { return player.sides_with(first); });
  if (rivals.empty() || rivals.front().place == 1) return {};
  const bool was_stopped =
      result.ending == Result::Ending::cut_short && ranges::count(rivals, false, &Result::Player::left) > 0;
  return first.left || was_stopped || (first.points == 0 && first.rounds == 0) ? wire::PlayerId{} : first.id;
}

}  // namespace

void Scorecard::enter(sim::Seat seat, const Occupant& occupant) {
  playing_.add(seat);
  players_[seat] = {.id = occupant.id,
                    .seat = seat,
                    .name = occupant.name,
                    .outfit = occupant.outfit,
                    .bot = occupant.kind != Occupant::Kind::person};
  stand_ins_[seat] = {};
  last_scores_[seat] = 0;
  ticks_seated_[seat] = 0;
  std::erase_if(leavers_, [&](const Result::Player& leaver) { return leaver.id == occupant.id; });
}

void Scorecard::follow(const sim::State& state, const sim::Events& events, sim::SeatSet stood_in) {
  ++round_ticks_;
  for (const sim::Seat seat : stood_in) {
    StandIn& stand_in = stand_ins_[seat];
    stand_in.points += std::int64_t{state.players[seat].score} - last_scores_[seat];
    ++stand_in.ticks_of_round;
    if (++stand_in.ticks > kForgivenTicks) carried_.add(seat);
  }
  for (const sim::Seat seat : playing_) {
    last_scores_[seat] = state.players[seat].score;
    ++ticks_seated_[seat];
  }
  for (const sim::Event& event : events) {
    if (event.kind == sim::EventKind::round_over) end_round(sim::side_of(state, event.seat));
  }
  story_.follow(state, events, stood_in);
}

// A round goes to whoever played most of it.
void Scorecard::end_round(sim::SeatSet winners) {
  for (const sim::Seat seat : winners) {
    if (2 * stand_ins_[seat].ticks_of_round > round_ticks_) ++stand_ins_[seat].rounds;
  }
  for (StandIn& stand_in : stand_ins_) stand_in.ticks_of_round = 0;
  round_ticks_ = 0;
}

void Scorecard::leave(sim::Seat seat, const sim::State& state) {
  leavers_.emplace_back(line_of(seat, state)).left = true;
  const auto merit = [](const Result::Player& player) { return std::pair(player.rounds, player.points); };
  if (leavers_.size() > Result::kMostPlayers - sim::kMaxSeats)
    leavers_.erase(ranges::min_element(leavers_, std::less<>(), merit));
  playing_.remove(seat);
  carried_.remove(seat);
  story_.forget(seat);
}

sim::SeatSet Scorecard::mostly_away() const {
  sim::SeatSet away;
  for (const sim::Seat seat : carried_) {
    if (2 * stand_ins_[seat].ticks > ticks_seated_[seat]) away.add(seat);
  }
  return away;
}

std::set<wire::PlayerId> Scorecard::ids_of(sim::SeatSet seats) const {
  std::set<wire::PlayerId> ids;
  for (const sim::Seat seat : seats) ids.insert(players_[seat].id);
  return ids;
}

Result::Player Scorecard::line_of(sim::Seat seat, const sim::State& state) const {
  const StandIn stand_in = carried_.has(seat) ? stand_ins_[seat] : StandIn();
  Result::Player player = players_[seat];
  const std::uint32_t score = state.players[seat].score;
  player.stand_in_points = static_cast<std::uint32_t>(std::clamp<std::int64_t>(stand_in.points, 0, score));
  player.points = score - player.stand_in_points;
  player.team = state.players[seat].team;
  player.rounds = state.players[seat].wins - stand_in.rounds;
  player.falls = state.players[seat].falls;
  for (const sim::Seat victim : playing_) {
    if (const int count = story_.catches_of(seat)[victim]; count > 0)
      player.catches.push_back({players_[victim].id, count});
  }
  return player;
}

Result Scorecard::result(const sim::Setup& setup, const sim::State& state, int head_count) const {
  Result result{.ending = ending_of(state), .rounds_to_win = state.wins_needed};
  for (const sim::Seat seat : playing_) result.players.push_back(line_of(seat, state));
  result.players.insert(result.players.end(), leavers_.begin(), leavers_.end());
  const std::set<wire::PlayerId> away_ids = ids_of(mostly_away());
  give_places(result, away_ids);
  if (const auto team = setup.mode->standings(state).team) {
    const auto targets = maze::medals_for(setup, state, head_count);
    result.team = {team->points, team->level, targets, targets ? targets->earned_by(team->points) : std::nullopt};
  }
  if (const wire::PlayerId first = winner_of(result); !away_ids.contains(first)) result.winner = first;
  for (const Story::Award& award : story_.awards(playing_ - mostly_away()))
    result.awards.push_back({award.honour, players_[award.seat].id, award.count});
  return result;
}

std::vector<wire::PlayerId> Scorecard::winners_of(const Result& result) const {
  std::vector<wire::PlayerId> winners;
  const Result::Player* const first = result.find(result.winner);
  for (const sim::Seat seat : first != nullptr ? playing_ - mostly_away() : sim::SeatSet()) {
    if (result.find(players_[seat].id)->sides_with(*first)) winners.push_back(players_[seat].id);
  }
  return winners;
}

}  // namespace mazechase::server
