#include "client/screens/replay/replay_catalogue.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/match/hud/hud.hpp"
#include "common/base/input_error.hpp"
#include "common/base/sorting.hpp"
#include "common/maze/built_in.hpp"
#include "common/maze/daily.hpp"
#include "common/maze/medals.hpp"

namespace mazechase::view {
namespace {

// A line for each replay, with tabs between its fields, which have been cleaned and so hold none.
constexpr const char* kIndexFile = "replays.index";

constexpr std::size_t kIndexFields = 8;
constexpr std::size_t kLargestIndex = std::size_t{64} << 20;
constexpr int kReadBetweenSaves = 500;

constexpr int kTicksAtATime = 40'000;
constexpr int kCostOfOpening = 2000;
constexpr std::size_t kMostNames = 12;

// Its summaries are in words, so it is made again for another language.
std::string index_heading(const std::string& language) {
  return fmt::format("mazechase replay index 3 {}\n", language);
}

std::string medal_result(const maze::Medals& medals, const sim::State& end) {
  if (const auto earned = medals.earned_by(sim::team_score(end))) return title_of(*earned);
  return sim::is_over(end) ? tr("No medal") : tr("Unfinished");
}

ReplaySummary summary_of(const replay::Recording& recording, const replay::Playback& played) {
  const sim::State& end = played.state();
  std::vector<std::string> names;
  for (const replay::Naming& naming : recording.names) {
    if (names.size() < kMostNames && ranges::count(names, naming.name) == 0) names.push_back(naming.name);
  }
  const sim::Standings standings = recording.setup.mode->standings(end);
  ReplaySummary summary{.game = describe(table_of(recording.setup)),
                        .players = names.empty() ? tr("{players} playing", recording.seats.size())
                                                 : fmt::format("{}", fmt::join(names, ", ")),
                        .winner = tr("A tie"),
                        .ticks = end.tick.count,
                        .started = recording.started};
  if (!standings.players.empty()) summary.score = standings.players.front().points;
  if (standings.team) {
    summary.score = standings.team->points;
    const auto medals = maze::medals_for(recording.setup, end, played.head_count());
    summary.winner = medals ? medal_result(*medals, end) : tr("Level {level}", standings.team->level);
  } else if (!sim::is_over(end) || standings.players.empty()) {
    summary.winner = tr("Unfinished");
  } else if (standings.leader) {
    summary.winner = tr("{name} won", replay::names_at(recording, end.tick)[*standings.leader].name);
  }
  if (recording.condition == replay::Condition::damaged) summary.flaw = translated(recording.flaw);
  return summary;
}

}  // namespace

ReplayCatalogue::ReplayCatalogue(Platform& platform) : platform_(platform), replays_(platform.profile()) {
  for (MyReplays::File& file : replays_.list()) entries_.push_back({std::move(file), {}});
  load_index();
}

ReplayCatalogue::~ReplayCatalogue() { save_index(); }

void ReplayCatalogue::load_index() try {
  const std::string index = platform_.profile().storage().read(kIndexFile, kLargestIndex).value_or("");
  if (!index.starts_with(index_heading(language_))) return;
  for (const std::string& line : text::split(index, "\n")) {
    const std::vector<std::string> fields = text::split(line, "\t");
    if (fields.size() != kIndexFields) continue;
    // They are still in the order of their names. A file that has grown, or been replaced, is read again.
    const auto entry = ranges::lower_bound(entries_, fields[0], std::greater<>(), &Entry::name);
    if (entry == entries_.end() || entry->name != fields[0] || std::to_string(entry->bytes) != fields[1]) continue;
    const auto score = text::whole_number<std::uint32_t>(fields[5]);
    const auto ticks = text::whole_number<std::uint32_t>(fields[6]);
    const auto started = text::whole_number<std::int64_t>(fields[7]);
    if (score && ticks && started) entry->summary = {fields[2], fields[3], fields[4], *score, *ticks, *started, {}};
  }
} catch (const InputError&) {
  return;  // the replays are read instead
}

void ReplayCatalogue::save_index() try {
  if (std::exchange(unsaved_, 0) == 0 || !platform_.profile().is_writable()) return;
  std::string index = index_heading(language_);
  for (const Entry& entry : entries_) {
    if (!entry.summary || !entry.summary->flaw.empty()) continue;
    const ReplaySummary& summary = *entry.summary;
    index += fmt::format("{}\t{}\t{}\t{}\t{}\t{}\t{}\t{}\n", entry.name, entry.bytes, summary.game, summary.players,
                         summary.winner, summary.score, summary.ticks, summary.started);
  }
  platform_.profile().storage().write_hastily(kIndexFile, index);
} catch (const InputError&) {
  return;  // they are read again next time
}

std::size_t ReplayCatalogue::unread() const {
  return ranges::count_if(entries_, [](const Entry& entry) { return !entry.summary; });
}

int ReplayCatalogue::begin_reading(Entry& entry) {
  const std::string path = replays_.path_of(entry.name);
  try {
    reading_ = std::make_unique<Reading>(entry.name, platform_.open_recording(path));
    // Any other maze has had its distances worked out afresh.
    const std::string& course = reading_->recording.setup.course.name;
    return maze::is_built_in_course(course) && !maze::is_daily_name(course) ? kCostOfOpening : kTicksAtATime / 2;
  } catch (const InputError& error) {
    const std::string why = translated(error.message());
    entry.summary = {.game = text::clean_sentence(entry.name),
                     .flaw = text::clean_sentence(why.starts_with(path + ':') ? why.substr(path.size() + 1) : why)};
    return kCostOfOpening;
  }
}

int ReplayCatalogue::go_on_reading(int ticks) {
  replay::Playback& playback = reading_->playback;
  const sim::Tick before = playback.state().tick;
  playback.play_to(before + ticks);
  const auto cost = static_cast<int>(playback.state().tick - before);
  if (!playback.at_end()) return cost;
  if (const auto entry = ranges::find(entries_, reading_->name, &Entry::name); entry != entries_.end())
    entry->summary = summary_of(reading_->recording, playback);
  reading_.reset();
  if (++unsaved_ == kReadBetweenSaves) save_index();
  return cost;
}

void ReplayCatalogue::read_some(std::size_t first) {
  std::size_t looked_at = 0;
  for (int left = kTicksAtATime; left > 0 && (reading_ || looked_at < entries_.size());) {
    if (reading_) {
      left -= go_on_reading(left);
    } else if (Entry& entry = entries_[(first + looked_at++) % entries_.size()]; !entry.summary) {
      left -= begin_reading(entry);
    }
  }
  if (unread() == 0) save_index();
}

void ReplayCatalogue::sort(Order order) {
  static const ReplaySummary kUnknown;
  const auto summary = [](const Entry& entry) -> const ReplaySummary& {
    return entry.summary ? *entry.summary : kUnknown;
  };
  const auto precedes = [&](const Entry& one, const Entry& other) {
    const ReplaySummary& a = summary(one);
    const ReplaySummary& b = summary(other);
    if (order == Order::score && a.score != b.score) return a.score > b.score;
    if (order == Order::length && a.ticks != b.ticks) return a.ticks > b.ticks;
    if (order == Order::game && a.game != b.game) return a.game < b.game;
    if (order == Order::starred && one.is_starred != other.is_starred) return one.is_starred;
    return order == Order::oldest ? one.name < other.name : one.name > other.name;
  };
  sort_stably(entries_, precedes, [](const Entry& entry) { return std::cref(entry); });
}

void ReplayCatalogue::toggle_star(std::size_t index) {
  Entry& entry = entries_[index];
  replays_.set_starred(entry.name, !entry.is_starred);
  entry.is_starred = !entry.is_starred;
}

void ReplayCatalogue::remove(const std::vector<std::string>& names) {
  for (const std::string& name : names) replays_.remove(name);
  const std::set<std::string> gone(names.begin(), names.end());
  std::erase_if(entries_, [&](const Entry& entry) { return gone.contains(entry.name); });
}

}  // namespace mazechase::view
