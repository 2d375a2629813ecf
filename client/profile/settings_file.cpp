#include "client/profile/settings_file.hpp"

#include <fmt/format.h>

#include "common/lang/language.hpp"
#include "common/protocol/outfit.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

struct Number {
  const char* key;
  int Settings::*member;
  int most;
};
struct Switch {
  const char* key;
  bool Settings::*member;
};
struct List {
  const char* key;
  std::vector<std::string> Settings::*member;
  std::size_t most;
};

constexpr std::array kNumbers{Number{"volume", &Settings::volume, Settings::kLoudest},
                              Number{"music_volume", &Settings::music_volume, Settings::kLoudest},
                              Number{"text_size", &Settings::text_size, Settings::kLargestText},
                              Number{"swipe_length", &Settings::swipe_length, Settings::kLongestSwipe},
                              Number{"colour", &Settings::colour, wire::kOutfits},
                              Number{"replay_megabytes", &Settings::replay_megabytes, Settings::kMostReplayMegabytes}};
constexpr std::array kSwitches{Switch{"muted", &Settings::muted},
                               Switch{"fullscreen", &Settings::fullscreen},
                               Switch{"colour_blind", &Settings::colour_blind},
                               Switch{"reduced_flashing", &Settings::reduced_flashing},
                               Switch{"name_tags", &Settings::name_tags},
                               Switch{"shows_talk", &Settings::shows_talk},
                               Switch{"was_taught", &Settings::was_taught}};
constexpr std::array<std::string_view, 3> kMotionNames{"system", "full", "reduced"};
constexpr std::array kLists{List{"recent_servers", &Settings::recent_servers, Settings::kMaxRecent},
                            List{"guests", &Settings::guests, Settings::kMaxGuests}};

// The same for "colour_blind", "Color-Blind" and "colorblind".
std::string gist_of(std::string_view key) {
  std::string gist = text::lower_case(key);
  std::erase_if(gist, [](char letter) { return letter == '_' || letter == '-' || letter == ' '; });
  return gist.starts_with("color") ? gist.insert(4, "u") : gist;
}

// Hands out a table's entries by their gist, and knows which were never asked for.
class Entries {
 public:
  explicit Entries(const toml::table& table) : table_(table) {
    for (const auto& [key, value] : table) unread_.emplace_back(key.str());
  }

  // The usual spelling comes before any other.
  const toml::node* take(std::string_view key) {
    const auto is_it = [&](const std::string& other) { return gist_of(other) == gist_of(key); };
    auto found = ranges::find(unread_, std::string(key));
    if (found == unread_.end()) found = ranges::find_if(unread_, is_it);
    if (found == unread_.end()) return nullptr;
    const toml::node* const node = table_.get(*found);
    unread_.erase(found);
    return node;
  }

  [[nodiscard]] const std::vector<std::string>& unread() const { return unread_; }

 private:
  const toml::table& table_;
  std::vector<std::string> unread_;
};

// A single value as it reads, with or without quotes.
std::optional<std::string> word_of(const toml::node& node) {
  if (const auto* const word = node.as_string()) return word->get();
  if (const auto* const flag = node.as_boolean()) return flag->get() ? "true" : "false";
  const auto number = node.value<std::int64_t>();
  return number ? std::optional(std::to_string(*number)) : std::nullopt;
}

std::optional<bool> switch_of(const toml::node& node) {
  const std::string word = text::lower_case(text::trim(word_of(node).value_or("")));
  if (word == "true" || word == "yes" || word == "on" || word == "1") return true;
  if (word == "false" || word == "no" || word == "off" || word == "0") return false;
  return std::nullopt;
}

std::vector<std::string> list_of(const toml::node& node, std::size_t most) {
  std::vector<std::string> items;
  const auto add = [&](const toml::node& item) {
    const std::string word = text::clean_sentence(word_of(item).value_or(""));
    if (!word.empty() && items.size() < most) items.push_back(word);
  };
  if (const toml::array* const array = node.as_array()) {
    for (const toml::node& item : *array) add(item);
  } else {
    add(node);
  }
  return items;
}

void read_keys(const toml::table& table, Bindings& keys, std::vector<Message>& complaints) {
  Entries entries(table);
  for (std::size_t action = 0; action < kActions.size(); ++action) {
    const toml::node* const node = entries.take(kActions[action].id);
    if (node == nullptr) continue;
    const std::string key = text::clean_name(word_of(*node).value_or(""));
    if (key.empty()) {
      complaints.push_back(msg("'keys.{action}' must name a key", kActions[action].id));
    } else {
      keys.bind(static_cast<Action>(action), text::capitalised(key));
    }
  }
  for (const std::string& key : entries.unread())
    complaints.push_back(msg("'keys.{action}' is not an action", text::clean_name(key)));
}

template <class Value>
void put(toml::table& table, std::string_view key, Value value) {
  for (auto entry = table.begin(); entry != table.end();)
    entry = gist_of(entry->first.str()) == gist_of(key) ? table.erase(entry) : std::next(entry);
  table.insert(key, std::move(value));
}

}  // namespace

std::vector<Message> read_settings(const toml::table& file, Settings& settings) {
  std::vector<Message> complaints;
  Entries entries(file);
  entries.take("version");
  if (const toml::node* const node = entries.take("name")) {
    const auto name = word_of(*node);
    settings.name = text::clean_name(name.value_or(settings.name));
    if (!name) complaints.push_back(msg("'name' must be a text"));
  }
  if (const toml::node* const node = entries.take("language")) {
    // One that a later release has stays, and counts as none.
    settings.language = text::clean_name(word_of(*node).value_or(""));
    if (!settings.language.empty() && lang::first_on_offer({settings.language}).empty())
      complaints.push_back(msg("there is no language '{code}'", settings.language));
  }
  if (const toml::node* const node = entries.take("motion")) {
    const auto* const found = ranges::find(kMotionNames, text::lower_case(text::trim(word_of(*node).value_or(""))));
    if (found != kMotionNames.end()) settings.motion = static_cast<Motion>(found - kMotionNames.begin());
    if (found == kMotionNames.end()) complaints.push_back(msg("'motion' must be system, full or reduced"));
  }
  for (const auto& [key, member, most] : kNumbers) {
    const toml::node* const node = entries.take(key);
    const auto number =
        node != nullptr ? text::whole_number<int>(text::trim(word_of(*node).value_or(""))) : std::nullopt;
    if (number) settings.*member = std::clamp(*number, 0, most);
    if (node != nullptr && number != settings.*member)
      complaints.push_back(
          msg("'{setting}' must be a whole number from 0 to {most}", std::string(key), std::to_string(most)));
    // Someone who had turned the sound down before there was music wants no louder music.
    if (node == nullptr && member == &Settings::music_volume)
      settings.music_volume = std::min(settings.music_volume, settings.volume);
  }
  for (const auto& [key, member] : kSwitches) {
    const toml::node* const node = entries.take(key);
    if (node == nullptr) continue;
    settings.*member = switch_of(*node).value_or(settings.*member);
    if (!switch_of(*node)) complaints.push_back(msg("'{setting}' must be true or false", std::string(key)));
  }
  for (const auto& [key, member, most] : kLists) {
    if (const toml::node* const node = entries.take(key)) settings.*member = list_of(*node, most);
  }
  if (const toml::node* const node = entries.take("keys")) {
    if (node->is_table()) {
      read_keys(*node->as_table(), settings.keys, complaints);
    } else {
      complaints.push_back(msg("'keys' must be a table"));
    }
  }
  for (const std::string& key : entries.unread())
    complaints.push_back(msg("'{setting}' is not a setting", text::clean_name(key)));
  return complaints;
}

void write_settings(toml::table& file, const Settings* before, const Settings& after) {
  const auto has_changed = [&](auto member) { return before == nullptr || before->*member != after.*member; };
  if (has_changed(&Settings::name)) put(file, "name", after.name);
  if (has_changed(&Settings::language)) put(file, "language", after.language);
  if (has_changed(&Settings::motion)) put(file, "motion", kMotionNames[static_cast<std::size_t>(after.motion)]);
  for (const Number& number : kNumbers) {
    if (has_changed(number.member)) put(file, number.key, after.*number.member);
  }
  // Or it would follow the volume down at the next start.
  if (has_changed(&Settings::volume) && Entries(file).take("music_volume") == nullptr)
    put(file, "music_volume", after.music_volume);
  for (const Switch& each : kSwitches) {
    if (has_changed(each.member)) put(file, each.key, after.*each.member);
  }
  for (const List& list : kLists) {
    toml::array items;
    for (const std::string& item : after.*list.member) items.push_back(item);
    if (has_changed(list.member)) put(file, list.key, std::move(items));
  }
  if (!has_changed(&Settings::keys)) return;
  const toml::node* const old = Entries(file).take("keys");
  toml::table keys = old != nullptr && old->is_table() ? *old->as_table() : toml::table();
  for (std::size_t action = 0; action < kActions.size(); ++action) {
    if (before == nullptr || before->keys.keys[action] != after.keys.keys[action])
      put(keys, kActions[action].id, after.keys.keys[action]);
  }
  put(file, "keys", std::move(keys));
}

}  // namespace mazechase::view
