#include "client/profile/profile.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <functional>
#include <sstream>
#include <tuple>

#include "client/profile/settings_file.hpp"
#include "client/profile/toml_comments.hpp"
#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/base/sorting.hpp"
#include "common/protocol/score_tables.hpp"
#include "common/replay/recording.hpp"
#include "common/text/decoding.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

constexpr const char* kSettingsFile = "settings.toml";
constexpr const char* kScoresFile = "scores.toml";
constexpr const char* kServersFile = "servers.toml";
constexpr const char* kRunningFolder = "running/";
constexpr std::size_t kMaxFileBytes = std::size_t{64} << 20;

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

// Another window may have entered a run while it was still going on.
bool is_of_one_run(const BestScore& one, const BestScore& other) {
  const bool is_same_entry = std::tie(one.table, one.name, one.when, one.replay) ==
                             std::tie(other.table, other.name, other.when, other.replay);
  return is_same_entry && (!one.replay.empty() || one.points == other.points);
}

// Each table together and best first, without those that have dropped out of it.
void rank(std::vector<BestScore>& scores) {
  sort_stably(scores, std::less<>(), [](const BestScore& score) {
    return std::tuple(score.table.mode, score.table.rules, score.table.maze, score.table.variant,
                      -std::int64_t{score.points});
  });
  std::vector<BestScore> kept;
  for (BestScore& score : scores) {
    const bool full =
        kept.size() >= Profile::kScoresPerTable && kept[kept.size() - Profile::kScoresPerTable].table == score.table;
    if (!full) kept.push_back(std::move(score));
  }
  scores = std::move(kept);
}

}  // namespace

Profile::Profile(std::unique_ptr<Storage> storage, std::string default_name) : storage_(std::move(storage)) {
  settings_.name = std::move(default_name);
  if (!storage_->lasts()) problems_.emplace_back(msg("There is no place for preferences, so nothing will be saved."));
  load(kSettingsFile, [&](const toml::table& file) {
    constexpr std::size_t kMostNamed = 5;
    const std::vector<Message> complaints = read_settings(file, settings_);
    Message list;
    for (const Message& complaint : std::span(complaints).first(std::min(complaints.size(), kMostNamed)))
      list = list.empty() ? complaint : msg_in("a list of mistakes", "{earlier}; {next}", list, complaint);
    const std::string_view name = kSettingsFile;
    if (complaints.size() > kMostNamed) {
      problems_.push_back(msg("In {file}, {mistakes}, and more.", name, list));
    } else if (!complaints.empty()) {
      problems_.push_back(msg("In {file}, {mistakes}.", name, list));
    }
  });
  load_scores();
  settings_.was_taught = settings_.was_taught || !scores_.empty();
  saved_settings_ = settings_;
  load_servers();
}

// A file that cannot be read just now is tried again with its next use, and is not written meanwhile.
template <class Read>
void Profile::load(const std::string& name, Read read) {
  try {
    unreadable_.erase(name);
    const auto bytes = storage_->read(name, kMaxFileBytes);
    if (!bytes) return;
    const toml::table file = toml::parse(text::decode_file(*bytes, name));
    const int version = file["version"].value_or(kFormatVersion);
    if (version <= kFormatVersion) return read(file);
    problems_.push_back(
        msg("{file} has version {found}, from a newer mazechase; this one knows version {own}. It is neither used nor "
            "changed.",
            name, version, kFormatVersion));
  } catch (const toml::parse_error& damage) {
    std::string aside = name + ".damaged";
    for (int number = 2; storage_->has(aside); ++number) aside = fmt::format("{}.damaged-{}", name, number);
    const bool is_kept = storage_->rename(name, aside);
    problems_.push_back(
        sentences(msg("{file} is damaged at line {line}, and is not used.", name, damage.source().begin.line),
                  is_kept ? msg("It is kept as {file}.", aside) : Message()));
    if (is_kept) return;
  } catch (const InputError& unreadable) {
    if (ranges::count(problems_, unreadable.message()) == 0) problems_.emplace_back(unreadable.message());
    unreadable_[name] = unreadable.message();
    return;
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
  if (!is_writable() || left_alone_.contains(name)) return;
  if (unreadable_.contains(name)) throw InputError(unreadable_.at(name));
  storage_->write(name, text);
}

// Into the file as it is now, since another window, another release or an editor may have changed it.
void Profile::save(const Settings& settings) {
  settings_ = settings;
  if (!is_writable() || left_alone_.contains(kSettingsFile)) return;
  std::optional<toml::table> file;
  load(kSettingsFile, [&](const toml::table& present) { file = present; });
  if (left_alone_.contains(kSettingsFile)) throw InputError(problems_.back());
  if (unreadable_.contains(kSettingsFile)) throw InputError(unreadable_.at(kSettingsFile));
  const bool is_new = !file;
  if (is_new) file.emplace();
  write_settings(*file, is_new ? nullptr : &saved_settings_, settings);
  const std::string old_text =
      text::decode_file(storage_->read(kSettingsFile, kMaxFileBytes).value_or(""), kSettingsFile);
  storage_->write_hastily(kSettingsFile, with_comments_of(old_text, as_text(*file)));
  saved_settings_ = settings;
  has_hasty_settings_ = true;
}

void Profile::flush_settings() {
  if (!std::exchange(has_hasty_settings_, false)) return;
  if (const auto bytes = storage_->read(kSettingsFile, kMaxFileBytes)) store(kSettingsFile, *bytes);
}

void Profile::add(BestScore score) {
  unsaved_scores_.push_back(std::move(score));
  save_scores();
}

void Profile::add_scores_in(const std::string& file) {
  for_each_in(toml::parse(text::decode_file(file, kScoresFile)), "score",
              [&](auto item) { unsaved_scores_.push_back(score_in(item)); });
  save_scores();
}

void Profile::add_servers_in(const std::string& file) {
  for_each_in(toml::parse(text::decode_file(file, kServersFile)), "server", [&](auto item) {
    const std::string name = item["name"].value_or("");
    if (!identity_of(name))
      set_identity(name, wire::from_text<wire::IdentityKey>(wire::from_hex(item["key"].value_or(""))));
  });
}

// What another window has added stays, and so does whatever a later release has put in that this one does not know.
void Profile::save_scores() {
  toml::table file;
  std::multimap<std::uint32_t, std::pair<BestScore, toml::table>> entries;  // by points
  if (!left_alone_.contains(kScoresFile)) {
    load(kScoresFile, [&](const toml::table& present) {
      file = present;
      scores_.clear();
      for_each_in(present, "score", [&](auto item) {
        scores_.push_back(score_in(item));
        if (item.is_table()) entries.emplace(scores_.back().points, std::pair(scores_.back(), *item.as_table()));
      });
    });
  }
  for (const BestScore& score : unsaved_scores_) {
    const auto earlier = ranges::find_if(scores_, [&](const BestScore& other) { return is_of_one_run(score, other); });
    if (earlier == scores_.end()) {
      scores_.push_back(score);
    } else {
      earlier->points = std::max(earlier->points, score.points);
    }
  }
  rank(scores_);

  const auto describe = [&](const BestScore& each) {
    const auto [first, last] = entries.equal_range(each.points);
    const auto old = std::find_if(first, last, [&](const auto& entry) { return entry.second.first == each; });
    return old != last ? old->second.second : entry_for(each);
  };
  file.insert_or_assign("score", array_of(scores_, describe));
  store(kScoresFile, as_text(std::move(file)));
  unsaved_scores_.clear();
}

void Profile::note_running(const std::string& run, const std::vector<BestScore>& scores) {
  if (!is_writable()) return;
  const std::string name = kRunningFolder + run + ".toml";
  if (scores.empty()) return storage_->remove(name);
  storage_->write_hastily(name, as_text(toml::table{{"score", array_of(scores, entry_for)}}));
}

void Profile::add_interrupted_runs() {
  if (!is_writable() || left_alone_.contains(kScoresFile)) return;
  for (const Storage::File& file : storage_->list(kRunningFolder)) {
    if (!file.name.ends_with(".toml")) continue;
    const std::string name = kRunningFolder + file.name;
    bool is_read = false;
    load(name, [&](const toml::table& run) {
      for_each_in(run, "score", [&](auto item) { unsaved_scores_.push_back(score_in(item)); });
      is_read = true;
    });
    if (!is_read) continue;
    save_scores();
    storage_->remove(name);
  }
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
  if (!is_writable()) throw InputError(msg("there is no place to save replays in"));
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
