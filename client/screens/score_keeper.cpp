#include "client/screens/score_keeper.hpp"

#include "client/match/hud.hpp"
#include "common/base/ranges.hpp"

namespace mazechase::view {

std::uint32_t best_score(const Profile& profile, const sim::Setup& setup) {
  const auto best = ranges::find(profile.scores(), table_of(setup), &BestScore::table);
  return best == profile.scores().end() ? 0 : best->points;
}

void ScoreKeeper::follow(const Stay& stay, const wire::Scene& scene) {
  const std::int64_t ticks = scene.state.tick - last_tick_;
  last_tick_ = scene.state.tick;
  if (ticks < 0) {
    stood_in_ = {};  // another match
    return;
  }
  for (const sim::Seat seat : stay.cast.stood_in) stood_in_[seat].add(ticks);
}

void ScoreKeeper::begin_match() {
  is_kept_ = false;
  is_new_best_ = false;
}

void ScoreKeeper::keep(Platform& platform, const Stay& stay) {
  if (!stay.picture || is_kept_) return;
  is_kept_ = true;
  Profile& profile = platform.profile();
  const sim::Setup& setup = *stay.picture->setup;
  for (const sim::Seat seat : stay.cast.own) {
    const std::uint32_t points = stay.picture->confirmed.state.players[seat].score;
    if (points == 0 || !stood_in_[seat].is_forgiven()) continue;
    const std::uint32_t best = best_score(profile, setup);
    if (best > 0 && points > best) is_new_best_ = true;
    profile.add({table_of(setup), stay.cast.members[seat].name, points, platform.seconds_since_1970()});
  }
}

}  // namespace mazechase::view
