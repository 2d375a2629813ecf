#include "server/core/match_record.hpp"

namespace mazechase::server {
namespace {

constexpr std::size_t kMaxScores = 16;

}  // namespace

MatchRecord::MatchRecord(const MatchLabel& label, const PreparedSetup& setup, sim::SeatSet seats, Archive& archive)
    : archive_(archive), ticket_(archive.open(label)), recorder_(setup.packed, seats, label.room, ticket_.started) {
  pass_on();
}

void MatchRecord::introduce(sim::Tick tick, sim::Seat seat, const Occupant& occupant) {
  recorder_.name({tick, seat, occupant.name, occupant.kind != Occupant::Kind::person});
}

void MatchRecord::record(const sim::Inputs& inputs, const sim::State& state) {
  recorder_.record(inputs, state);
  if (recorder_.has_bytes()) pass_on();
}

void MatchRecord::credit(const Occupant& occupant, std::uint32_t points) {
  if (occupant.kind != Occupant::Kind::person || occupant.stand_in_ticks > wire::kForgivenStandInTicks || points == 0)
    return;
  scores_.push_back({occupant.name, points});
  if (scores_.size() > kMaxScores) scores_.erase(std::ranges::min_element(scores_, {}, &Score::points));
}

SharedReplay MatchRecord::finish(const sim::State& state) {
  recorder_.finish(state);
  pass_on();
  archive_.close(ticket_, {state.tick.count, std::move(scores_)});
  return {ticket_.name, std::move(copy_).value_or("")};
}

void MatchRecord::pass_on() {
  std::string bytes = recorder_.take_bytes();
  if (copy_ && copy_->size() + bytes.size() > wire::kMaxSharedReplayBytes) copy_.reset();
  if (copy_) *copy_ += bytes;
  archive_.append(ticket_, std::move(bytes));
}

}  // namespace mazechase::server
