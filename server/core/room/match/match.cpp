#include "server/core/room/match/match.hpp"

#include "common/sim/mode.hpp"
#include "common/sim/teams.hpp"

namespace mazechase::server {
namespace {

constexpr int kIdleTicks = 10 * sim::kTicksPerSecond;
// Somebody who only looks in brings the team no life, and so changes nobody's table.
constexpr int kTicksToJoinATeam = 2 * sim::kTicksPerSecond;

}  // namespace

Match::Match(const MatchLabel& label, const PreparedSetup& setup, const Seating& seating, bot::Strength house_bots,
             Archive& archive, RosterVersion& roster_version)
    : setup_(setup.setup),
      is_ranked_(setup.is_ranked),
      house_bots_(house_bots),
      archive_(archive),
      ticket_(archive.open(label)),
      recorder_(setup.notice.packed, seating.taken(), label.room, ticket_.started),
      best_scores_(setup.setup, setup.is_standard, house_bots),
      roster_version_(roster_version) {
  pass_on_bytes();
  for (const sim::Seat seat : seating.taken()) bring_in(seat, seating[seat], {}, {});
}

void Match::bring_in(sim::Seat seat, const Occupant& occupant, const sim::State& state, sim::Tick from) {
  playing_.add(seat);
  players_[seat] = {};
  scorecard_.enter(seat, occupant);
  best_scores_.enter(seat, occupant, state);
  recorder_.name({from, seat, occupant.name, occupant.kind != Occupant::Kind::person, occupant.outfit});
  roster_version_.raise();
}

sim::SeatSet Match::idle() const {
  sim::SeatSet seats;
  for (const sim::Seat seat : playing_) {
    if (players_[seat].idle_ticks >= kIdleTicks) seats.add(seat);
  }
  return seats;
}

bool Match::is_a_record_run() const {
  return !best_scores_.counting().empty() && (best_scores_.is_for_a_team() || best_scores_.company().players == 1);
}

bool Match::is_a_walkover(const sim::State& state) const {
  return setup_.mode->traits().needs_rivals && best_scores_.company().players > 1 &&
         sim::count_sides(state, state.seated) == 1;
}

bool Match::admits(sim::Seat latecomer, const sim::State& state, const Seating& seating) const {
  if (!setup_.mode->admits(state)) return false;
  // A screen can show only one side of a dark match, so a second player at it waits for the next.
  if (sim::is_dark(setup_) && seating.sharing_a_client().has(latecomer)) return false;
  if (best_scores_.counting().empty() || setup_.mode->traits().needs_rivals) return true;
  return !best_scores_.is_for_a_team() && players_[latecomer].waited_ticks >= kTicksToJoinATeam;
}

void Match::complete(sim::Inputs& inputs, const sim::State& state, const Seating& seating, SessionIo& io) {
  inputs.leaves = std::exchange(leavers_, {});
  stood_in_ = {};
  for (const sim::Seat seat : playing_) {
    Player& player = players_[seat];
    const bool stands_in = seating.absent().has(seat);
    if (inputs.presses[seat] != sim::Direction::none) {
      player.idle_ticks = 0;
    } else if (stands_in || seating.house_bots().has(seat)) {
      if (stands_in) stood_in_.add(seat);
      if (!player.pilot)
        player.pilot.emplace(stands_in ? bot::Strength::normal : house_bots_, io.entropy.draw<std::uint64_t>());
      if (!io.is_hurried) inputs.presses[seat] = player.pilot->press(state, setup_, seat);
    } else if (state.phase == sim::Phase::playing && sim::steered_actor(state, seat) != nullptr) {
      ++player.idle_ticks;
    }
  }

  // A match that everyone has left ends, and is not handed to a latecomer.
  const bool nobody_left = (state.seated - inputs.leaves).empty();
  for (const sim::Seat latecomer : seating.taken() - playing_) {
    inputs.presses[latecomer] = sim::Direction::none;
    ++players_[latecomer].waited_ticks;
    if (!nobody_left && admits(latecomer, state, seating)) inputs.joins.add(latecomer);
  }
  if (inputs.joins.empty()) return;
  sim::State without_leavers = state;  // a newcomer may have the seat of one
  for (const sim::Seat seat : inputs.leaves) without_leavers.players[seat] = {};
  for (const sim::Seat seat : inputs.joins) bring_in(seat, seating[seat], without_leavers, state.tick + 1);
}

void Match::record(const sim::Inputs& inputs, const sim::State& state, const sim::Events& events) {
  const sim::SeatSet carried = scorecard_.carried();
  scorecard_.follow(state, events, stood_in_);
  for (const sim::Seat seat : scorecard_.carried() - carried) {
    best_scores_.hand_to_a_stand_in(seat, state);
    roster_version_.raise();
  }
  recorder_.record(inputs, state);
  if (recorder_.has_bytes()) pass_on_bytes();
}

void Match::release(sim::Seat seat, const sim::State& state) {
  players_[seat] = {};
  if (!playing_.has(seat)) return;
  scorecard_.leave(seat, state);
  best_scores_.leave(seat, state);
  playing_.remove(seat);
  leavers_.add(seat);
}

FinishedMatch Match::finish(const sim::State& state) {
  wire::Result result = scorecard_.result(setup_, state, best_scores_.company().players);
  std::vector<wire::PlayerId> winners = scorecard_.winners_of(result);
  MatchOutcome outcome{.ticks = state.tick.count};
  if (is_ranked_) outcome.scores = best_scores_.finish(state);
  for (const wire::Result::Player& player : result.players)
    outcome.players.push_back({player.name, player.place, player.points, player.bot, player.left,
                               player.stand_in_points, static_cast<int>(player.team),
                               ranges::count(winners, player.id) > 0});
  recorder_.finish(state, outcome.players);
  pass_on_bytes();
  return {std::move(result),
          best_scores_.company(),
          best_scores_.counting(),
          std::move(copy_).value_or(""),
          std::move(winners),
          scorecard_.ids_of(scorecard_.mostly_away()),
          ticket_,
          std::move(outcome)};
}

void Match::pass_on_bytes() {
  std::string bytes = recorder_.take_bytes();
  if (copy_ && copy_->size() + bytes.size() > wire::kMaxSharedReplayBytes) copy_.reset();
  if (copy_) *copy_ += bytes;
  archive_.append(ticket_, std::move(bytes));
}

}  // namespace mazechase::server
