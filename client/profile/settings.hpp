// What the player has chosen, and achieved.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "client/art/palette.hpp"
#include "client/ui/event.hpp"
#include "common/base/message.hpp"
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
  Term label;
  std::string_view default_key;
};

inline constexpr std::array<ActionInfo, 15> kActions{{
    {"up", term_in("what a key does", "Up"), "Up"},
    {"left", term_in("what a key does", "Left"), "Left"},
    {"down", term_in("what a key does", "Down"), "Down"},
    {"right", term_in("what a key does", "Right"), "Right"},
    {"up_2", term_in("what a key does", "Up, second set"), "W"},
    {"left_2", term_in("what a key does", "Left, second set"), "A"},
    {"down_2", term_in("what a key does", "Down, second set"), "S"},
    {"right_2", term_in("what a key does", "Right, second set"), "D"},
    {"find_me", term_in("what a key does", "Find me"), "F"},
    {"network_graph", term_in("what a key does", "Network graph"), "N"},
    {"overlay", term_in("what a key does", "Ghosts' targets"), "O"},
    {"talk", term_in("what a key does", "Talk"), "T"},
    {"mute", term_in("what a key does", "Mute"), "M"},
    {"fullscreen", term_in("what a key does", "Full screen"), "F11"},
    {"screenshot", term_in("what a key does", "Screenshot"), "F12"},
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

enum class Motion : std::uint8_t { as_the_system, full, reduced };

struct Settings {
  static constexpr int kLoudest = 10;
  static constexpr int kLargestText = 2;
  static constexpr int kLongestSwipe = 3;
  static constexpr std::size_t kMaxRecent = 5;
  static constexpr std::size_t kMaxGuests = 3;
  static constexpr int kMostReplayMegabytes = 1'000'000;

  std::string name;
  std::vector<std::string> guests;  // the names of the other players at this computer
  std::string language;             // its code; empty for the system's
  int colour = 0;                   // the favourite, from 1 to 8, or none
  int volume = 6;
  int music_volume = 5;
  int replay_megabytes = 0;  // that unstarred replays may take; 0 for no limit
  int text_size = 0;         // in steps above the usual
  int swipe_length = 1;      // in steps above the shortest
  Motion motion = Motion::as_the_system;
  bool system_wants_less_motion = false;  // not stored: the shell asks its display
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
  // Then nothing moves only for decoration.
  [[nodiscard]] bool is_calm() const {
    return motion == Motion::as_the_system ? system_wants_less_motion : motion == Motion::reduced;
  }
  [[nodiscard]] bool may_flash() const { return !reduced_flashing && !is_calm(); }
  [[nodiscard]] float text_zoom() const { return 1 + 0.2F * static_cast<float>(text_size); }
  // In the system's units, of which six make a millimetre.
  [[nodiscard]] float swipe_units() const { return std::array{9.F, 14.F, 24.F, 40.F}.at(swipe_length); }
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
