#include "server/core/room/match/best_scores.hpp"

#include "common/base/ranges.hpp"

namespace mazechase::server {

void BestScores::enter(sim::Seat seat, const Occupant& occupant, const sim::State& state) {
  const bool is_a_person = occupant.kind == Occupant::Kind::person;
  used_.add(seat);
  if (!is_a_person) used_by_bots_.add(seat);
  has_other_bots_ = has_other_bots_ || occupant.kind == Occupant::Kind::remote_bot;
  update_company(state);
  names_[seat] = occupant.name;
  if (is_a_person) people_.add(seat);
}

void BestScores::hand_to_a_stand_in(sim::Seat seat, const sim::State& state) {
  people_.remove(seat);
  used_by_bots_.add(seat);
  has_other_bots_ = true;
  update_company(state);
}

void BestScores::leave(sim::Seat seat, const sim::State& state) {
  credit(sim::SeatSet::only(seat), state);
  people_.remove(seat);
}

void BestScores::update_company(const sim::State& state) {
  wire::Company company{used_.size(), used_by_bots_.size()};
  if (company.bots > 0 && !has_other_bots_) company.strength = house_bots_;
  if (company != company_) credit(people_, state);
  company_ = company;
}

// A team's score is for people alone.
sim::SeatSet BestScores::counting() const {
  const bool is_void = kind_ == sim::BestScores::none || (is_for_a_team() && company_.bots > 0);
  return is_void ? sim::SeatSet() : people_;
}

void BestScores::credit(sim::SeatSet seats, const sim::State& state) {
  constexpr std::ptrdiff_t kMostInATable = 16;  // more than a table keeps
  if (kind_ != sim::BestScores::each_player) return;
  for (const sim::Seat seat : seats& people_) {
    if (state.players[seat].score == 0) continue;
    const Score score{names_[seat], state.players[seat].score, wire::table_variant(setup_, company_, state.level)};
    scores_.push_back(score);
    const auto rank = [&](const Score& other) { return std::pair(other.variant != score.variant, other.points); };
    if (ranges::count(scores_, score.variant, &Score::variant) > kMostInATable)
      scores_.erase(ranges::min_element(scores_, std::less<>(), rank));
  }
}

std::vector<Score> BestScores::finish(const sim::State& state) {
  credit(people_, state);
  if (const std::uint32_t points = sim::team_score(state); is_for_a_team() && company_.bots == 0 && points > 0) {
    std::vector<std::string> team;
    for (const sim::Seat seat : used_) team.push_back(names_[seat]);
    scores_.push_back({wire::team_name(team), points, wire::table_variant(setup_, company_, state.level)});
  }
  return std::move(scores_);
}

}  // namespace mazechase::server
