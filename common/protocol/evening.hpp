// What makes an evening of a room: its cup, its line of people who wait, and its big screen. proto/messages.proto
// explains the fields.
#pragma once

#include "common/protocol/result.hpp"
#include "common/protocol/words/phrases.hpp"

namespace mazechase::wire {

inline constexpr int kShortestCupMinutes = 3;
inline constexpr int kLongestCupMinutes = 90;
inline constexpr std::size_t kMaxCupPlayers = 64;
inline constexpr std::size_t kMaxWaiting = 16;

// A big screen shows a round's deciding moment again, for this many ticks. The pause after it is that much longer.
inline constexpr int kSlowMotionTicks = 4 * sim::kTicksPerSecond;
inline constexpr int kInterludeWithSlowMotion = kSlowMotionTicks + 6 * sim::kTicksPerSecond;

struct RunCup {
  enum class Action : std::uint8_t { start, pause, resume, skip, end };

  Action action = Action::start;
  int minutes = 0;
};
struct HandRemote {
  PlayerId player{};
};
struct Vote {
  std::string mode;
};
struct Wave {
  sim::Seat seat{};
};
struct Cheer {
  PlayerId player{};
  Phrase phrase = Phrase::smile;
};

struct Waiting {
  PlayerId id{};
  std::string name;
  bool yours = false;
  bool plays_next = false;
  std::string vote;

  bool operator==(const Waiting&) const = default;
};

struct CupReport {
  enum class Phase : std::uint8_t { standings, preview, playing, over };

  struct Standing {
    PlayerId id{};
    std::string name;
    sim::Seat seat{};
    Outfit outfit{};
    int place = 1;
    int place_before = 0;
    int points = 0;
    int gained = 0;
    int played = 0;

    bool operator==(const Standing&) const = default;
  };

  // None until it is over. More than one only if they were level in every way.
  [[nodiscard]] std::vector<std::string> champions() const {
    std::vector<std::string> names;
    for (const Standing& standing : standings) {
      if (phase == Phase::over && standing.place == 1) names.push_back(standing.name);
    }
    return names;
  }

  Phase phase = Phase::standings;
  bool paused = false;
  int game = 1;
  bool is_last = false;
  int minutes_left = 0;
  std::vector<Standing> standings;

  bool operator==(const CupReport&) const = default;
};

struct ScreenReport {
  bool owns = false;
  PlayerId remote{};

  bool operator==(const ScreenReport&) const = default;
};

}  // namespace mazechase::wire
