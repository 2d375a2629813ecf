#include "server/core/room/scorecard.hpp"

#include <tuple>

#include <set>
#include "common/base/ranges.hpp"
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
// that went on to its end come last.
void give_places(Result& result, const std::set<wire::PlayerId>& mostly_away) {
  const bool staying_counts = result.ending != Result::Ending::cut_short;
  const auto merit = [&](const Result::Player& player) {
    return std::tuple(staying_counts && !player.left, !mostly_away.contains(player.id), player.rounds, player.points);
  };
  for (Result::Player& player : result.players) {
    const auto is_ahead = [&](const Result::Player& other) { return merit(other) > merit(player); };
    player.place = 1 + static_cast<int>(ranges::count_if(result.players, is_ahead));
  }
  ranges::stable_sort(result.players, std::less<>(), &Result::Player::place);
}

wire::PlayerId winner_of(const Result& result) {
  if (result.team || result.players.size() < 2 || result.players[1].place == 1) return {};
  const Result::Player& first = result.players.front();
  const bool was_stopped =
      result.ending == Result::Ending::cut_short && ranges::count(result.players, false, &Result::Player::left) > 1;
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
    stand_in.points += state.players[seat].score - last_scores_[seat];
    ++stand_in.ticks_of_round;
    if (++stand_in.ticks > kForgivenTicks) carried_.add(seat);
  }
  for (const sim::Seat seat : playing_) {
    last_scores_[seat] = state.players[seat].score;
    ++ticks_seated_[seat];
  }
  for (const sim::Event& event : events) {
    if (event.kind == sim::EventKind::round_over) end_round(event.seat);
  }
  story_.follow(state, events, stood_in);
}

// A round goes to whoever played most of it.
void Scorecard::end_round(sim::MaybeSeat winner) {
  if (winner && 2 * stand_ins_[*winner].ticks_of_round > round_ticks_) ++stand_ins_[*winner].rounds;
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

Result::Player Scorecard::line_of(sim::Seat seat, const sim::State& state) const {
  const StandIn stand_in = carried_.has(seat) ? stand_ins_[seat] : StandIn();
  Result::Player player = players_[seat];
  player.points = state.players[seat].score - stand_in.points;
  player.rounds = state.players[seat].wins - stand_in.rounds;
  player.stand_in_points = stand_in.points;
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
  std::set<wire::PlayerId> away_ids;
  for (const sim::Seat seat : mostly_away()) away_ids.insert(players_[seat].id);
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

}  // namespace mazechase::server
