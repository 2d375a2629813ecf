#include "client/screens/score_keeper.hpp"

#include "client/match/hud.hpp"
#include "common/base/input_error.hpp"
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

std::optional<std::uint32_t> ScoreKeeper::best_to_show(const Profile& profile, const Stay& stay) const {
  const sim::Setup& setup = *stay.picture.value().setup;
  const sim::State& state = stay.picture.value().confirmed.state;
  const sim::BestScores kind = setup.mode->best_scores(setup.rules);
  if (kind == sim::BestScores::none) return std::nullopt;
  const BestScore* const kept = best_score(profile, setup, state.seated.size());
  std::uint32_t best = kept != nullptr ? kept->points : 0;
  for (const sim::Seat seat : match_ ? match_->counting : sim::SeatSet())
    best = std::max(best, kind == sim::BestScores::team ? sim::team_score(state) : state.players[seat].score);
  return best;
}

void ScoreKeeper::follow(const Pass& pass, const Stay& stay) {
  Platform& platform = pass.platform;
  const wire::Scene& scene = stay.picture.value().confirmed;
  if (match_) {
    const bool has_other_replay =
        !stay.roster.replay.empty() && !match_->replay.empty() && stay.roster.replay != match_->replay;
    const bool has_left_a_seat = !(match_->cast.own - stay.cast.own).empty();
    if (scene.state.tick < match_->picture.confirmed.state.tick || has_other_replay || has_left_a_seat) {
      keep(platform);
      match_.reset();
    }
  }
  if (scene.state.tick == sim::Tick{}) return;
  if (!match_) {
    // What was scored before this client came is not its own to keep.
    constexpr std::size_t kRunLetters = 12;
    wire::Entropy entropy = platform.entropy();
    match_ = Match{.picture = *stay.picture,
                   .is_kept = scene.stage == wire::Stage::results,
                   .began = platform.seconds_since_1970(),
                   .run = wire::random_word(entropy, kRunLetters)};
    is_new_best_ = needs_proof_ = false;
  }
  update(*match_, stay);
  if (stay.has_final_roster()) keep(platform);
  if (!match_->is_kept) note_progress(*match_, pass);
}

// A page that is reloaded or closed runs no destructor, but it does lose the focus first.
void ScoreKeeper::note_progress(Match& match, const Pass& pass) try {
  constexpr int kTicksBetweenNotes = sim::kTicksPerSecond / 2;
  const wire::Scene& scene = match.picture.confirmed;
  const bool may_be_the_last = pass.event.kind == Event::Kind::focus_lost || scene.stage != wire::Stage::playing;
  if (!may_be_the_last && scene.state.tick - match.noted_at < kTicksBetweenNotes) return;
  match.noted_at = scene.state.tick;
  const std::vector<BestScore> scores = scores_of(match);
  if (std::exchange(match.noted, scores) != scores) pass.platform.profile().note_running(match.run, scores);
} catch (const InputError&) {
  match.noted.clear();  // it is tried again; if the score cannot be saved in the end, that is said then
}

void ScoreKeeper::update(Match& match, const Stay& stay) {
  const sim::State& state = stay.picture.value().confirmed.state;
  const std::int64_t ticks = state.tick - match.picture.confirmed.state.tick;
  match.picture = *stay.picture;
  match.cast = stay.cast;
  match.team = match.team | state.seated;
  if (!stay.roster.replay.empty()) match.replay = stay.roster.replay;
  match.counting = {};
  for (const wire::RosterEntry& entry : stay.roster.players) {
    if (entry.stand_in) match.stood_in[entry.seat].add(ticks);
    const bool counts = stay.has_old_server() ? match.stood_in[entry.seat].is_forgiven() : entry.score_counts;
    if (counts && entry.yours) match.counting.add(entry.seat);
  }
}

std::vector<BestScore> ScoreKeeper::scores_of(const Match& match) {
  const sim::Setup& setup = *match.picture.setup;
  const sim::State& state = match.picture.confirmed.state;
  const sim::BestScores kind = setup.mode->best_scores(setup.rules);
  std::vector<BestScore> scores;
  if (kind == sim::BestScores::each_player) {
    for (const sim::Seat seat : match.counting)
      scores.push_back({table_for(setup, 1), match.cast.members[seat].name, state.players[seat].score});
  } else if (kind == sim::BestScores::team && !match.counting.empty()) {
    std::vector<std::string> names;
    for (const sim::Seat seat : match.team) names.push_back(match.cast.members[seat].name);
    scores.push_back({table_for(setup, match.team.size()), wire::team_name(names), sim::team_score(state)});
  }
  std::erase_if(scores, [](const BestScore& score) { return score.points == 0; });
  for (BestScore& score : scores) {
    score.when = match.began;
    score.replay = Profile::file_name_for(match.replay);
  }
  return scores;
}

void ScoreKeeper::keep(Platform& platform) {
  if (!match_ || std::exchange(match_->is_kept, true)) return;
  Profile& profile = platform.profile();
  for (const BestScore& score : scores_of(*match_)) {
    const auto best = ranges::find(profile.scores(), score.table, &BestScore::table);
    if (best != profile.scores().end() && score.points > best->points) is_new_best_ = true;
    profile.add(score);
    needs_proof_ = needs_proof_ || ranges::count(profile.scores(), score) > 0;
  }
  profile.note_running(match_->run, {});
}

}  // namespace mazechase::view
