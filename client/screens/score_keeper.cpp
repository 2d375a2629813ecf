#include "client/screens/score_keeper.hpp"

#include "client/match/hud.hpp"
#include "common/base/ranges.hpp"
#include "common/protocol/score_tables.hpp"
#include "common/sim/mode.hpp"

namespace mazechase::view {
namespace {

BestScore::Table table_for(const sim::Setup& setup, int players) {
  BestScore::Table table = table_of(setup);
  table.variant = wire::table_variant(setup, players);
  return table;
}

}  // namespace

const BestScore* best_score(const Profile& profile, const sim::Setup& setup, int players) {
  if (setup.mode->best_scores(setup.rules) == sim::BestScores::none) return nullptr;
  const auto best = ranges::find(profile.scores(), table_for(setup, players), &BestScore::table);
  return best == profile.scores().end() ? nullptr : &*best;
}

void ScoreKeeper::follow(const Stay& stay, const wire::Scene& scene) {
  const std::int64_t ticks = scene.state.tick - last_tick_;
  last_tick_ = scene.state.tick;
  if (!stay.roster.replay.empty()) replay_ = stay.roster.replay;
  if (ticks < 0) {
    stood_in_ = {};  // another match
    return;
  }
  for (const sim::Seat seat : stay.cast.stood_in) stood_in_[seat].add(ticks);
  if (!(scene.state.seated - team_).empty()) team_ = {};
}

void ScoreKeeper::begin_match(const Stay& stay) {
  // After a pause it is the same match, and the same team.
  const sim::State& state = stay.picture.value().confirmed.state;
  const bool has_just_begun = state.tick.count < sim::kTicksPerSecond;
  if (has_just_begun)
    team_ = ranges::any_of(stay.roster.players, &wire::RosterEntry::bot) ? sim::SeatSet() : state.seated;
  is_kept_ = false;
  is_new_best_ = false;
}

std::vector<BestScore> ScoreKeeper::own_scores(const Stay& stay) const {
  const client::Picture& picture = stay.picture.value();
  std::vector<BestScore> scores;
  for (const sim::Seat seat : stay.cast.own) {
    if (stood_in_[seat].is_forgiven())
      scores.push_back(
          {table_for(*picture.setup, 1), stay.cast.members[seat].name, picture.confirmed.state.players[seat].score});
  }
  return scores;
}

std::vector<BestScore> ScoreKeeper::team_score(const Stay& stay) const {
  const client::Picture& picture = stay.picture.value();
  if ((team_ & stay.cast.own).empty()) return {};
  std::vector<std::string> names;
  for (const sim::Seat seat : team_) {
    if (!stood_in_[seat].is_forgiven()) return {};
    names.push_back(stay.cast.members[seat].name);
  }
  const auto team = picture.setup->mode->standings(picture.confirmed.state).team;
  return {{table_for(*picture.setup, team_.size()), wire::team_name(names), team.value().points}};
}

void ScoreKeeper::keep(Platform& platform, const Stay& stay) {
  if (!stay.picture || is_kept_) return;
  is_kept_ = true;
  const sim::Setup& setup = *stay.picture->setup;
  const sim::BestScores kind = setup.mode->best_scores(setup.rules);
  if (kind == sim::BestScores::none) return;

  Profile& profile = platform.profile();
  bool is_listed = false;
  for (BestScore& score : kind == sim::BestScores::team ? team_score(stay) : own_scores(stay)) {
    if (score.points == 0) continue;
    const auto best = ranges::find(profile.scores(), score.table, &BestScore::table);
    if (best != profile.scores().end() && score.points > best->points) is_new_best_ = true;
    score.when = platform.seconds_since_1970();
    score.replay = Profile::file_name_for(replay_);
    profile.add(score);
    is_listed = is_listed || ranges::count(profile.scores(), score) > 0;
  }
  // A server of one's own has written the replay here already.
  const bool has_ended = stay.picture->confirmed.stage == wire::Stage::results;
  if (!is_listed || !has_ended || replay_.empty() || stay.destination.has_own_server() || !profile.is_writable())
    return;
  proof_ = replay_;
  stay.request(wire::FetchReplay{});
}

}  // namespace mazechase::view
