#include "server/core/room/tailor.hpp"

#include "common/base/input_error.hpp"
#include "common/maze/variety.hpp"
#include "common/sim/mode.hpp"

namespace mazechase::server {
namespace {

bool is_the_same(const sim::Setup& one, const sim::Setup& other) {
  return one.rules == other.rules && one.mode == other.mode && one.course.name == other.course.name &&
         one.course.mazes == other.course.mazes;
}

}  // namespace

std::shared_ptr<const PreparedSetup> Tailor::fit(std::shared_ptr<const PreparedSetup> base,
                                                 const wire::RoomSettings& settings, const Measures& measures) {
  if (base->is_fixed) return base;
  sim::Setup setup = base->setup;
  if (setup.mode->traits().has_teams) setup.rules.teams = settings.teams.value_or(0);
  const sim::HouseRules house = settings.house.value_or(sim::HouseRules());
  for (const auto& [rule, value] : house.values) {
    if (sim::is_about_seats(rule)) throw InputError(rule + " is no house rule: a room has settings for teams and help");
  }
  sim::apply(house, setup);
  for (const sim::Seat seat : sim::kAllSeats) {
    const sim::SeatTerms& terms = measures.seats[seat];
    if (terms.help != 0) setup.rules.seats[seat].help = terms.help;
    if (terms.team != 0 && sim::teams_of(setup) != 0) setup.rules.seats[seat].team = terms.team;
  }
  const bool is_standard = setup.rules == base->setup.rules;

  turned_lights_on_ = sim::is_dark(setup) && measures.shares_a_screen;
  if (turned_lights_on_) setup.rules.hunt.darkness = 0;
  if (setup.rules.varied_mazes != 0) {
    if (measures.has_big_screen && setup.mode->best_scores(setup.rules) == sim::BestScores::none)
      setup.rules.versus_interlude_ticks = std::max(setup.rules.versus_interlude_ticks, wire::kInterludeWithSlowMotion);
    if (!seed_) seed_ = entropy_.draw<std::uint64_t>();
    maze::vary(setup, *seed_, played_);
  }

  if (is_the_same(setup, base->setup)) return base;
  if (last_ && is_the_same(setup, last_->setup) && last_->is_standard == is_standard) return last_;
  PreparedSetup fitted = shelf_.prepare(std::move(setup));
  fitted.is_ranked = base->is_ranked;
  fitted.is_standard = is_standard;
  return last_ = std::make_shared<const PreparedSetup>(std::move(fitted));
}

void Tailor::note_played(const sim::Maze& maze) {
  constexpr std::size_t kMostRemembered = 32;
  seed_.reset();
  std::erase(played_, maze.name());
  played_.push_back(maze.name());
  if (played_.size() > kMostRemembered) played_.erase(played_.begin());
}

}  // namespace mazechase::server
