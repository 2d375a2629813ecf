#include "client/session/score_keeper.hpp"

#include "client/match/hud/hud.hpp"
#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/maze/daily_twists.hpp"
#include "common/protocol/score_tables.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/rules/length.hpp"

namespace mazechase::view {
namespace {

BestScore::Table table_for(const sim::Setup& setup, const wire::Company& company, std::optional<int> level = {}) {
  BestScore::Table table = table_of(setup);
  table.variant = wire::table_variant(setup, company, level);
  return table;
}

}  // namespace

wire::Company company_in(const wire::Roster& roster) {
  if (roster.company.players > 0 && (!roster.replay.empty() || roster.result)) return roster.company;
  const auto count = [&](bool wire::RosterEntry::*quality) {
    return static_cast<int>(ranges::count(roster.players, true, quality));
  };
  wire::Company company{static_cast<int>(roster.players.size()), count(&wire::RosterEntry::bot)};
  if (company.bots > 0 && company.bots == count(&wire::RosterEntry::house_bot))
    company.strength = roster.settings.bot_strength;
  return company;
}

const BestScore* best_score(const Profile& profile, const sim::Setup& setup, const wire::Company& company) {
  if (setup.mode->best_scores(setup.rules) == sim::BestScores::none || !maze::standard_length_of(setup)) return nullptr;
  const auto best = ranges::find(profile.scores(), table_for(setup, company), &BestScore::table);
  return best == profile.scores().end() ? nullptr : &*best;
}

std::optional<std::uint32_t> ScoreKeeper::best_to_show(const Profile& profile, const RoomModel& room) const {
  const sim::Setup& setup = *room.picture.value().setup;
  const sim::State& state = room.picture.value().confirmed.state;
  const sim::BestScores kind = setup.mode->best_scores(setup.rules);
  if (kind == sim::BestScores::none || !maze::standard_length_of(setup)) return std::nullopt;
  const BestScore* const kept = best_score(profile, setup, company_in(room.roster));
  std::uint32_t best = kept != nullptr ? kept->points : 0;
  for (const sim::Seat seat : match_ ? match_->counting : sim::SeatSet())
    best = std::max(best, kind == sim::BestScores::team ? sim::team_score(state) : state.players[seat].score);
  return best;
}

void ScoreKeeper::follow(Platform& platform, const RoomModel& room) {
  constexpr int kTicksBetweenNotes = sim::kTicksPerSecond / 2;
  Profile& profile = platform.profile();
  const wire::Scene& scene = room.picture.value().confirmed;
  if (match_) {
    const bool has_other_replay =
        !room.roster.replay.empty() && !match_->replay.empty() && room.roster.replay != match_->replay;
    const bool has_left_a_seat = !(match_->cast.own - room.cast.own).empty();
    if (scene.state.tick < match_->picture.confirmed.state.tick || has_other_replay || has_left_a_seat) {
      keep(profile);
      match_.reset();
    }
  }
  if (scene.state.tick == sim::Tick{}) return;
  if (!match_) {
    // What was scored before this client came is not its own to keep.
    constexpr std::size_t kRunLetters = 12;
    wire::Entropy entropy = platform.entropy();
    match_ = Match{.picture = *room.picture,
                   .company = company_in(room.roster),
                   .is_kept = scene.stage == wire::Stage::results,
                   .began = platform.seconds_since_1970(),
                   .run = wire::random_word(entropy, kRunLetters)};
    is_new_best_ = needs_proof_ = false;
  }
  // As on the server: what was scored so far stays in the table of the company that it was scored in.
  const bool is_on = !room.roster.replay.empty() || room.roster.result;
  if (const wire::Company company = company_in(room.roster); is_on && company != match_->company) {
    const Match so_far = *match_;
    match_->company = company;
    const bool goes_on_elsewhere =
        so_far.picture.setup->mode->best_scores(so_far.picture.setup->rules) == sim::BestScores::each_player;
    if (goes_on_elsewhere && !so_far.is_kept) enter_scores(so_far, profile);
  }
  update(*match_, room);
  if (room.has_final_roster()) keep(profile);
  if (scene.stage != wire::Stage::playing || scene.state.tick - match_->noted_at >= kTicksBetweenNotes)
    note_progress(profile);
}

void ScoreKeeper::note_progress(Profile& profile) {
  if (!match_ || match_->is_kept) return;
  match_->noted_at = match_->picture.confirmed.state.tick;
  const std::vector<BestScore> scores = scores_of(*match_);
  try {
    if (std::exchange(match_->noted, scores) != scores) profile.note_running(match_->run, scores);
  } catch (const InputError&) {
    match_->noted.clear();  // it is tried again; if the score cannot be saved in the end, that is said then
  }
}

void ScoreKeeper::update(Match& match, const RoomModel& room) {
  const sim::State& state = room.picture.value().confirmed.state;
  match.picture = *room.picture;
  match.cast = room.cast;
  match.team = match.team | state.seated;
  if (!room.roster.replay.empty()) match.replay = room.roster.replay;
  match.counting = {};
  for (const wire::RosterEntry& entry : room.roster.players) {
    if (entry.score_counts && entry.yours) match.counting.add(entry.seat);
  }
}

std::vector<BestScore> ScoreKeeper::scores_of(const Match& match) {
  const sim::Setup& setup = *match.picture.setup;
  const sim::State& state = match.picture.confirmed.state;
  const sim::BestScores kind = setup.mode->best_scores(setup.rules);
  std::vector<BestScore> scores;
  if (kind == sim::BestScores::each_player) {
    for (const sim::Seat seat : match.counting)
      scores.push_back(
          {table_for(setup, match.company, state.level), match.cast.members[seat].name, state.players[seat].score});
  } else if (kind == sim::BestScores::team && !match.counting.empty()) {
    std::vector<std::string> names;
    for (const sim::Seat seat : match.team) names.push_back(match.cast.members[seat].name);
    scores.push_back({table_for(setup, match.company, state.level), wire::team_name(names), sim::team_score(state)});
  }
  std::erase_if(scores, [](const BestScore& score) { return score.points == 0; });
  for (BestScore& score : scores) {
    score.when = match.began;
    score.replay = Profile::file_name_for(match.replay);
  }
  return scores;
}

void ScoreKeeper::keep(Profile& profile) {
  if (!match_ || std::exchange(match_->is_kept, true)) return;
  enter_scores(*match_, profile);
  profile.note_running(match_->run, {});
}

void ScoreKeeper::enter_scores(const Match& match, Profile& profile) {
  for (const BestScore& score : scores_of(match)) {
    const auto best = ranges::find(profile.scores(), score.table, &BestScore::table);
    if (best != profile.scores().end() && score.points > best->points) is_new_best_ = true;
    profile.add(score);
    needs_proof_ = needs_proof_ || ranges::count(profile.scores(), score) > 0;
  }
}

}  // namespace mazechase::view
