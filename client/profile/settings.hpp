// What the player has chosen, and achieved.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "client/art/palette.hpp"
#include "client/ui/event.hpp"
#include "common/base/ranges.hpp"

namespace mazechase::view {

// The first eight are two sets of steering keys, each in the order of sim::kDirections.
enum class Action : std::uint8_t {
  up,
  left,
  down,
  right,
  up_2,
  left_2,
  down_2,
  right_2,
  find_me,
  network_graph,
  overlay,
  talk,
  mute,
  fullscreen,
  screenshot,
};

struct ActionInfo {
  std::string_view id;  // in the settings file
  std::string_view label;
  std::string_view default_key;
};

inline constexpr std::array<ActionInfo, 15> kActions{{
    {"up", "Up", "Up"},
    {"left", "Left", "Left"},
    {"down", "Down", "Down"},
    {"right", "Right", "Right"},
    {"up_2", "Up, second set", "W"},
    {"left_2", "Left, second set", "A"},
    {"down_2", "Down, second set", "S"},
    {"right_2", "Right, second set", "D"},
    {"find_me", "Find me", "F"},
    {"network_graph", "Network graph", "N"},
    {"overlay", "Ghosts' targets", "O"},
    {"talk", "Talk", "T"},
    {"mute", "Mute", "M"},
    {"fullscreen", "Full screen", "F11"},
    {"screenshot", "Screenshot", "F12"},
}};

struct Bindings {
  std::array<Key, kActions.size()> keys;

  Bindings() { ranges::transform(kActions, keys.begin(), &ActionInfo::default_key); }
  bool operator==(const Bindings&) const = default;

  [[nodiscard]] const Key& operator[](Action action) const { return keys[static_cast<std::size_t>(action)]; }
  [[nodiscard]] std::optional<Action> action_of(const Key& key) const {
    const auto found = ranges::find(keys, key);
    return found == keys.end() ? std::nullopt : std::optional(static_cast<Action>(found - keys.begin()));
  }
  // An action that had the key gets this one's old key, so that none is ever without one.
  void bind(Action action, const Key& key) {
    Key& own = keys[static_cast<std::size_t>(action)];
    if (const auto other = action_of(key)) keys[static_cast<std::size_t>(*other)] = own;
    own = key;
  }
};

struct Settings {
  static constexpr int kLoudest = 10;
  static constexpr std::size_t kMaxRecent = 5;
  static constexpr std::size_t kMaxGuests = 3;
  static constexpr int kMostReplayMegabytes = 1'000'000;

  std::string name;
  std::vector<std::string> guests;  // the names of the other players at this computer
  int colour = 0;                   // the favourite, from 1 to 8, or none
  int volume = 6;
  int music_volume = 5;
  int replay_megabytes = 0;  // that unstarred replays may take; 0 for no limit
  bool muted = false;
  bool fullscreen = false;
  bool colour_blind = false;
  bool reduced_flashing = false;
  bool name_tags = true;
  bool shows_talk = true;
  bool was_taught = false;  // has played the lesson, or skipped it
  Bindings keys;
  std::vector<std::string> recent_servers;  // newest first

  bool operator==(const Settings&) const = default;
  [[nodiscard]] const Palette& palette() const { return colour_blind ? kColourBlindPalette : kBrightPalette; }
};

struct BestScore {
  struct Table {
    std::string rules;
    std::string mode;
    std::string maze;
    std::string variant;  // see wire::table_variant()

    bool operator==(const Table&) const = default;
  };

  Table table;
  std::string name;
  std::uint32_t points = 0;
  std::int64_t when = 0;  // seconds since 1970
  std::string replay;     // that proves it, within the folder of replays; empty if it is not known

  bool operator==(const BestScore&) const = default;
};

}  // namespace mazechase::view
