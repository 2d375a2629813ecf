#include "client/session/rivals.hpp"

#include "client/match/modes/mode_view.hpp"
#include "client/session/score_keeper.hpp"
#include "common/base/input_error.hpp"
#include "common/maze/daily.hpp"
#include "common/maze/daily_twists.hpp"
#include "common/protocol/score_tables.hpp"
#include "common/protocol/setup_codec.hpp"
#include "common/replay/reader.hpp"
#include "common/text/url.hpp"

namespace mazechase::view {
namespace {

constexpr int kFound = 200;

bool is_the_same_match(const sim::Setup& one, const sim::Setup& other) {
  return wire::pack_setup(one) == wire::pack_setup(other);
}

std::string runners_of(const replay::Recording& run) {
  std::vector<std::string> names;
  for (const sim::Seat seat : run.seats) names.push_back(replay::names_at(run, {})[seat].name);
  return wire::team_name(names);
}

// Nothing if its replay has been deleted, or was not of this very match.
std::optional<replay::Recording> own_best_run(Platform& platform, const sim::Setup& setup) try {
  const BestScore* const best = best_score(platform.profile(), setup, {});
  if (best == nullptr || best->replay.empty()) return std::nullopt;
  replay::Recording run =
      platform.open_recording(platform.profile().storage().path_of(Profile::kReplayFolder + best->replay));
  return run.seats.size() == 1 && is_the_same_match(run.setup, setup) ? std::optional(std::move(run)) : std::nullopt;
} catch (const InputError&) {
  return std::nullopt;
}

std::unique_ptr<Download> fetch(Platform& platform, const RoomModel& room, const std::string& route) {
  const wire::WebRoot web = wire::parse_address(room.destination.address).web;
  return platform.download({.web = web, .target = web.path + route}, room.password);
}

// The body, once. A table or a rival that does not come is no reason not to play.
std::optional<std::string> arrival_of(std::unique_ptr<Download>& download) try {
  std::optional<Download::Answer> answer = download ? download->poll() : std::nullopt;
  if (!answer) return std::nullopt;
  download.reset();
  return answer->status == kFound ? std::optional(std::move(answer->body)) : std::nullopt;
} catch (const InputError&) {
  download.reset();
  return std::nullopt;
}

}  // namespace

void Rivals::follow(Platform& platform, RoomModel& room) {
  const client::Picture& picture = room.picture.value();
  const bool was_running = std::exchange(is_running_, !room.is_between_matches());
  if (is_running_ && !was_running) begin_run(platform, room);
  if (room.is_a_daily_run()) follow_table(platform, room);

  room.shadow.reset();
  if (!run_ || !room.rival || room.is_watching() || picture.shown.tick == sim::Tick{}) return;
  // One that ended early stays at its last score.
  room.shadow = shadow_of(run_->at(picture.shown.tick));
  if (picture.shown.tick > run_->length()) room.shadow->body.reset();
  constexpr std::size_t kLongestName = 10;
  room.shadow->name = text::clean_line(room.rival->name, kLongestName, text::kMaxNameBytes);
}

void Rivals::race(replay::Recording recording, std::string name, RoomModel& room) {
  run_ = std::make_unique<replay::Timeline>(std::move(recording));
  room.rival = {std::move(name), sim::team_score(run_->at(run_->length()))};
}

void Rivals::begin_run(Platform& platform, RoomModel& room) {
  const client::Picture& picture = room.picture.value();
  const sim::Setup& setup = *picture.setup;
  run_.reset();
  room.rival.reset();
  const bool runs_alone = picture.confirmed.state.seated.size() == 1 && !room.is_watching();
  if (room.destination.trial || !runs_alone || !view_of(*setup.mode).is_against_the_clock) return;

  const std::shared_ptr<const replay::Recording>& chosen = room.destination.rival;
  if (chosen && (room.is_solo() || is_the_same_match(chosen->setup, setup)))
    return race(*chosen, runners_of(*chosen), room);
  if (auto best = own_best_run(platform, setup)) race(std::move(*best), {}, room);
}

void Rivals::follow_table(Platform& platform, RoomModel& room) {
  const sim::Setup& setup = *room.picture.value().setup;
  const std::string& player = room.roster.daily_player;
  const bool is_a_new_day = std::exchange(maze_, setup.course.name) != setup.course.name;
  if (is_a_new_day) room.daily.reset();
  if (is_running_ || is_a_new_day) own_.reset();

  const std::optional<wire::Result>& result = room.roster.result;
  const bool has_just_ended = !is_running_ && !own_ && result && result->team && !result->players.empty();
  if (has_just_ended) {
    own_ = {result->players.front().name, result->team->points, player};
    if (room.daily) room.daily->enter(*own_);
  }
  if (is_a_new_day || has_just_ended)
    table_download_ = fetch(platform, room, "api/daily?maze=" + text::url_escaped(maze_));

  if (const auto answer = arrival_of(table_download_)) {
    room.daily = DailyTable::read(*answer);
    if (room.daily && own_) room.daily->enter(*own_);
    fetch_next_rival(platform, room);
  }
  try {
    if (const auto file = arrival_of(rival_download_)) next_rival_ = replay::read_replay(*file);
  } catch (const InputError&) {
    next_rival_.reset();
  }
  // On a slow line it joins a run that is under way.
  const bool races_own_best = !room.rival || room.rival->name.empty();
  if (is_running_ && races_own_best && next_rival_ && is_the_same_match(next_rival_->setup, setup))
    race(*next_rival_, runners_of(*next_rival_), room);
}

void Rivals::fetch_next_rival(Platform& platform, const RoomModel& room) {
  next_rival_.reset();
  const DailyTable::Run* const above = room.daily ? room.daily->just_above(room.roster.daily_player) : nullptr;
  rival_download_ =
      above != nullptr ? fetch(platform, room, "api/replays/" + text::url_escaped(above->replay)) : nullptr;
}

Destination race_against(replay::Recording run, const std::optional<wire::ReplayLink>& link, const Platform& platform) {
  if (!view_of(*run.setup.mode).is_against_the_clock) throw InputError(msg("only a run of Rush can be raced"));
  const bool is_todays =
      run.seats.size() == 1 &&
      is_the_same_match(run.setup, maze::daily_setup(maze::daily_name(platform.seconds_since_1970())));
  // A private replay's key lets nobody play on its server.
  const bool plays_there = is_todays && link && link->is_a_race && link->key.empty();
  Destination destination =
      plays_there ? client::destination_of(link->web.daily_link()) : Destination{.starts_at_once = true};
  destination.rival = std::make_shared<const replay::Recording>(std::move(run));
  return destination;
}

}  // namespace mazechase::view
