#include "server/core/match.hpp"

#include "common/base/ranges.hpp"
#include "common/protocol/score_tables.hpp"
#include "common/sim/mode.hpp"

namespace mazechase::server {
namespace {

constexpr std::size_t kMaxScores = 16;
constexpr int kIdleTicks = 10 * sim::kTicksPerSecond;

}  // namespace

Match::Match(const MatchLabel& label, const PreparedSetup& setup, const Seating& seating, bot::Strength house_bots,
             Archive& archive)
    : setup_(setup.setup),
      is_ranked_(setup.is_ranked),
      house_bots_(house_bots),
      archive_(archive),
      ticket_(archive.open(label)),
      recorder_(setup.notice.packed, seating.taken(), label.room, ticket_.started) {
  pass_on_bytes();
  for (const sim::Seat seat : seating.taken()) {
    bring_in(seat, seating[seat], {});
    if (seating[seat].kind == Occupant::Kind::person) team_.push_back(seating[seat].name);
  }
  if (std::ssize(team_) != seating.taken().size()) team_.clear();
}

void Match::bring_in(sim::Seat seat, const Occupant& occupant, sim::Tick from) {
  playing_.add(seat);
  players_[seat] = {};
  recorder_.name({from, seat, occupant.name, occupant.kind != Occupant::Kind::person, occupant.outfit});
}

sim::SeatSet Match::idle() const {
  sim::SeatSet seats;
  for (const sim::Seat seat : playing_) {
    if (players_[seat].idle_ticks >= kIdleTicks) seats.add(seat);
  }
  return seats;
}

void Match::complete(sim::Inputs& inputs, const sim::State& state, const Seating& seating, Context& context) {
  inputs.leaves = leavers_;
  leavers_ = {};

  for (const sim::Seat seat : playing_) {
    Player& player = players_[seat];
    const bool stands_in = seating.absent().has(seat);
    player.is_stood_in = stands_in && inputs.presses[seat] == sim::Direction::none;
    if (inputs.presses[seat] != sim::Direction::none) {
      player.idle_ticks = 0;
    } else if (stands_in || seating.house_bots().has(seat)) {
      if (!player.pilot)
        player.pilot.emplace(stands_in ? bot::Strength::normal : house_bots_, context.entropy.draw<std::uint64_t>());
      if (!context.is_hurried) inputs.presses[seat] = player.pilot->press(state, setup_, seat);
      const bool was_forgiven = player.stood_in.is_forgiven();
      player.stood_in.add(1);
      if (was_forgiven && !player.stood_in.is_forgiven()) {
        team_.clear();
        has_news_ = has_news_ || stands_in;
      }
    } else if (state.phase == sim::Phase::playing && sim::steered_actor(state, seat) != nullptr) {
      ++player.idle_ticks;
    }
  }

  // A match that everyone has left ends, and is not handed to a latecomer.
  const bool nobody_left = (state.seated - inputs.leaves).empty();
  for (const sim::Seat latecomer : seating.taken() - playing_) {
    inputs.presses[latecomer] = sim::Direction::none;
    if (nobody_left || !setup_.mode->admits(state)) continue;
    // A screen can show only one side of a dark match, so a second player at it waits for the next.
    if (sim::is_dark(setup_) && seating.sharing_a_client().has(latecomer)) continue;
    team_.clear();
    inputs.joins.add(latecomer);
    bring_in(latecomer, seating[latecomer], state.tick + 1);
  }
}

void Match::record(const sim::Inputs& inputs, const sim::State& state) {
  for (const sim::Seat seat : playing_) {
    Player& player = players_[seat];
    const std::uint32_t earned = state.players[seat].score - player.last_score;
    player.last_score += earned;
    if (player.is_stood_in) player.stand_in_points += earned;
  }
  recorder_.record(inputs, state);
  if (recorder_.has_bytes()) pass_on_bytes();
}

void Match::release(sim::Seat seat, const Occupant& occupant, const sim::State& state) {
  if (!playing_.has(seat)) return;
  credit(seat, occupant, state);
  playing_.remove(seat);
  leavers_.add(seat);
}

bool Match::counts(sim::Seat seat, const Occupant& occupant) const {
  switch (setup_.mode->best_scores(setup_.rules)) {
    case sim::BestScores::none: return false;
    case sim::BestScores::team: return !team_.empty();
    case sim::BestScores::each_player: break;
  }
  return occupant.kind == Occupant::Kind::person && players_[seat].stood_in.is_forgiven();
}

sim::PerSeat<Merit> Match::merits(const Seating& seating) const {
  sim::PerSeat<Merit> merits{};
  for (const sim::Seat seat : playing_) merits[seat] = {counts(seat, seating[seat]), players_[seat].stand_in_points};
  return merits;
}

void Match::credit(sim::Seat seat, const Occupant& occupant, const sim::State& state) {
  if (setup_.mode->best_scores(setup_.rules) != sim::BestScores::each_player) return;
  const std::uint32_t points = state.players[seat].score;
  if (!counts(seat, occupant) || points == 0) return;
  scores_.push_back({occupant.name, points, wire::table_variant(setup_, 1)});
  if (scores_.size() > kMaxScores) scores_.erase(ranges::min_element(scores_, std::less<>(), &Score::points));
}

void Match::credit_team(const sim::State& state) {
  if (setup_.mode->best_scores(setup_.rules) != sim::BestScores::team || team_.empty()) return;
  const std::uint32_t points = setup_.mode->standings(state).team.value().points;
  if (points > 0)
    scores_.push_back({wire::team_name(team_), points, wire::table_variant(setup_, static_cast<int>(team_.size()))});
}

SharedReplay Match::finish(const sim::State& state, const Seating& seating) {
  for (const sim::Seat seat : playing_) credit(seat, seating[seat], state);
  credit_team(state);
  recorder_.finish(state);
  pass_on_bytes();
  if (!is_ranked_) scores_.clear();
  archive_.close(ticket_, {state.tick.count, std::move(scores_)});
  return {ticket_.name, std::move(copy_).value_or("")};
}

void Match::pass_on_bytes() {
  std::string bytes = recorder_.take_bytes();
  if (copy_ && copy_->size() + bytes.size() > wire::kMaxSharedReplayBytes) copy_.reset();
  if (copy_) *copy_ += bytes;
  archive_.append(ticket_, std::move(bytes));
}

}  // namespace mazechase::server
