#include "client/profile/profile.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <functional>
#include <sstream>
#include <tuple>

#include "client/profile/settings_file.hpp"
#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/protocol/score_tables.hpp"
#include "common/replay/recording.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

constexpr const char* kSettingsFile = "settings.toml";
constexpr const char* kScoresFile = "scores.toml";
constexpr const char* kServersFile = "servers.toml";
constexpr std::size_t kMaxFileBytes = std::size_t{4} << 20;

template <class Visit>
void for_each_in(const toml::table& file, const char* key, Visit visit) {
  if (const toml::array* list = file[key].as_array()) {
    for (const toml::node& item : *list) visit(toml::node_view(item));
  }
}

template <class Items, class Describe>
toml::array array_of(const Items& items, Describe describe) {
  toml::array array;
  for (const auto& item : items) array.push_back(describe(item));
  return array;
}

std::string as_text(toml::table file) {
  file.erase("version");  // it goes first
  std::ostringstream text;
  text << "version = " << Profile::kFormatVersion << "\n\n" << file << '\n';
  return text.str();
}

BestScore score_in(toml::node_view<const toml::node> item) {
  const auto word = [&](const char* key) { return text::clean_name(item[key].value_or("")); };
  const auto line = [&](const char* key) {
    return text::clean_line(item[key].value_or(""), wire::kMaxTeamNameCharacters, 4 * wire::kMaxTeamNameCharacters);
  };
  return {{word("rules"), word("mode"), word("maze"), line("variant")},
          line("name"),
          item["points"].value_or(0U),
          item["when"].value_or(std::int64_t{0}),
          Profile::file_name_for(item["replay"].value_or(""))};
}

toml::table entry_for(const BestScore& score) {
  return toml::table{{"rules", score.table.rules},     {"mode", score.table.mode},
                     {"maze", score.table.maze},       {"name", score.name},
                     {"points", score.points},         {"when", score.when},
                     {"variant", score.table.variant}, {"replay", score.replay}};
}

// Each table together and best first, without those that have dropped out of it.
void rank(std::vector<BestScore>& scores) {
  ranges::stable_sort(scores, std::less<>(), [](const BestScore& score) {
    return std::tuple(score.table.mode, score.table.rules, score.table.maze, score.table.variant,
                      -std::int64_t{score.points});
  });
  std::vector<BestScore> kept;
  for (BestScore& score : scores) {
    const bool full =
        kept.size() >= Profile::kScoresPerTable && kept[kept.size() - Profile::kScoresPerTable].table == score.table;
    if (!full) kept.push_back(std::move(score));
  }
  while (kept.size() > Profile::kMaxScores) kept.erase(ranges::min_element(kept, std::less<>(), &BestScore::when));
  scores = std::move(kept);
}

}  // namespace

Profile::Profile(std::unique_ptr<Storage> storage, std::string default_name) : storage_(std::move(storage)) {
  settings_.name = std::move(default_name);
  if (!storage_->lasts()) problems_.emplace_back("There is no place for preferences, so nothing will be saved.");
  load(kSettingsFile, [&](const toml::table& file) {
    constexpr std::size_t kMostNamed = 5;
    std::vector<std::string> complaints = read_settings(file, settings_);
    const char* const more = complaints.size() > kMostNamed ? ", and more" : "";
    complaints.resize(std::min(complaints.size(), kMostNamed));
    if (!complaints.empty())
      problems_.push_back(fmt::format("In {}, {}{}.", kSettingsFile, fmt::join(complaints, "; "), more));
  });
  load_scores();
  settings_.was_taught = settings_.was_taught || !scores_.empty();
  load_servers();
}

template <class Read>
void Profile::load(const std::string& name, Read read) {
  try {
    const auto bytes = storage_->read(name, kMaxFileBytes);
    if (!bytes) return;
    const toml::table file = toml::parse(text::decode_file(*bytes));
    const int version = file["version"].value_or(kFormatVersion);
    if (version <= kFormatVersion) return read(file);
    problems_.push_back(fmt::format(
        "{} has version {}, from a newer mazechase; this one knows version {}. It is neither used nor changed.", name,
        version, kFormatVersion));
  } catch (const toml::parse_error& damage) {
    std::string aside = name + ".damaged";
    for (int number = 2; storage_->has(aside); ++number) aside = fmt::format("{}.damaged-{}", name, number);
    const bool is_kept = storage_->rename(name, aside);
    problems_.push_back(fmt::format("{} is damaged at line {}, and is not used.{}", name, damage.source().begin.line,
                                    is_kept ? " It is kept as " + aside + "." : ""));
    if (is_kept) return;
  } catch (const InputError& unreadable) {
    problems_.emplace_back(unreadable.what());
  }
  left_alone_.insert(name);
}

void Profile::load_scores() {
  load(kScoresFile, [&](const toml::table& file) {
    scores_.clear();
    for_each_in(file, "score", [&](auto item) { scores_.push_back(score_in(item)); });
    rank(scores_);
  });
}

// Again before each use, since another window may have met a server meanwhile.
void Profile::load_servers() {
  if (left_alone_.contains(kServersFile)) return;
  load(kServersFile, [&](const toml::table& file) {
    servers_.clear();
    for_each_in(file, "server", [&](auto item) {
      if (const auto key = wire::from_text<wire::IdentityKey>(wire::from_hex(item["key"].value_or(""))))
        servers_.push_back({item["name"].value_or(""), *key});
    });
  });
}

std::optional<wire::IdentityKey> Profile::identity_of(const std::string& server) {
  load_servers();
  const auto known = ranges::find(servers_, server, &KnownServer::name);
  return known == servers_.end() ? std::nullopt : std::optional(known->key);
}

void Profile::set_identity(const std::string& server, const std::optional<wire::IdentityKey>& key) {
  if (identity_of(server) == key) return;
  std::erase_if(servers_, [&](const KnownServer& known) { return known.name == server; });
  if (key) servers_.push_back({server, *key});
  if (servers_.size() > kMaxKnownServers) servers_.erase(servers_.begin());
  const auto describe = [](const KnownServer& known) {
    return toml::table{{"name", known.name}, {"key", wire::to_hex(wire::as_text(known.key))}};
  };
  store(kServersFile, as_text(toml::table{{"server", array_of(servers_, describe)}}));
}

std::optional<wire::HashKey> Profile::device_key(wire::Entropy entropy) try {
  constexpr const char* kFile = "device.key";
  if (const auto digits = storage_->read(kFile, kMaxFileBytes))
    return wire::from_text<wire::HashKey>(wire::from_hex(text::trim(*digits)));
  if (!is_writable()) return std::nullopt;
  const auto key = entropy.draw<wire::HashKey>();
  storage_->write_hastily(kFile, wire::to_hex(wire::as_text(key)) + '\n');
  return key;
} catch (const InputError&) {
  return std::nullopt;  // no reason not to play
}

void Profile::store(const std::string& name, const std::string& text) {
  if (is_writable() && !left_alone_.contains(name)) storage_->write(name, text);
}

// Into the file as it is now, since another window, another release or an editor may have changed it.
void Profile::save(const Settings& settings) {
  const Settings before = std::exchange(settings_, settings);
  if (!is_writable() || left_alone_.contains(kSettingsFile)) return;
  std::optional<toml::table> file;
  load(kSettingsFile, [&](const toml::table& present) { file = present; });
  if (left_alone_.contains(kSettingsFile)) throw InputError(problems_.back());
  const bool is_new = !file;
  if (is_new) file.emplace();
  write_settings(*file, is_new ? nullptr : &before, settings);
  storage_->write_hastily(kSettingsFile, as_text(*file));
  has_hasty_settings_ = true;
}

void Profile::make_settings_last() {
  if (!std::exchange(has_hasty_settings_, false)) return;
  if (const auto bytes = storage_->read(kSettingsFile, kMaxFileBytes)) store(kSettingsFile, *bytes);
}

// What another window has added stays, and so does whatever a later release has put in that this one does not know.
void Profile::add(BestScore score) {
  toml::table file;
  std::vector<std::pair<BestScore, toml::table>> entries;
  if (!left_alone_.contains(kScoresFile)) {
    load(kScoresFile, [&](const toml::table& present) {
      file = present;
      scores_.clear();
      for_each_in(present, "score", [&](auto item) {
        scores_.push_back(score_in(item));
        if (item.is_table()) entries.emplace_back(scores_.back(), *item.as_table());
      });
    });
  }
  scores_.push_back(std::move(score));
  rank(scores_);
  const auto describe = [&](const BestScore& each) {
    const auto old = ranges::find_if(entries, [&](const auto& entry) { return entry.first == each; });
    return old != entries.end() ? old->second : entry_for(each);
  };
  file.insert_or_assign("score", array_of(scores_, describe));
  store(kScoresFile, as_text(std::move(file)));
}

std::string Profile::file_name_for(const std::string& replay) {
  std::string stem;
  for (const char letter : replay.substr(0, replay.rfind(".mcr"))) {
    const bool is_safe =
        std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '-' || (letter == '.' && !stem.empty());
    stem += is_safe ? letter : '_';
  }
  return stem.empty() ? stem : stem + ".mcr";
}

std::string Profile::save(const client::ReplayFile& replay) {
  if (!is_writable()) throw InputError("there is no place to save replays in");
  const std::string usual = file_name_for(replay.name);
  const std::string stem = usual.substr(0, usual.rfind(".mcr"));
  for (int copy = 1;; ++copy) {
    std::string name = copy == 1 && !stem.empty() ? usual : fmt::format("{}_{}.mcr", stem, copy);
    // A host has the match's own file already, or the start of it.
    const auto there = storage_->read(kReplayFolder + name, replay::kMaxFileBytes);
    if (there && !replay.bytes.starts_with(*there)) continue;
    storage_->write(kReplayFolder + name, replay.bytes);
    return name;
  }
}

}  // namespace mazechase::view
