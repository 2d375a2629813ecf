// What the core tells the world outside it. Neither may block.
#pragma once

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include <optional>
#include "common/link/crypto.hpp"
#include "common/replay/finisher.hpp"

namespace mazechase::server {

class Journal {
 public:
  enum class Level : std::uint8_t { info, warning, error };

  struct Field {
    std::string_view key;
    std::string_view value;
  };

  virtual ~Journal() = default;
  virtual void write(Level level, std::string_view event, std::initializer_list<Field> fields) = 0;

  void info(std::string_view event, std::initializer_list<Field> fields = {}) { write(Level::info, event, fields); }
};

struct MatchLabel {
  std::string room;
  std::string password;  // the room's
  std::string rules;
  std::string mode;
  std::string maze;
};

struct Score {
  std::string name;
  std::uint32_t points = 0;
  std::string variant;  // see wire::table_variant()
  std::string player;   // in a daily run, whose table has each player once
};

using replay::Finisher;

// A cup, as it stands after one of its games.
struct CupOutcome {
  std::string id;
  int games = 0;
  std::vector<Finisher> standings;  // a score is the cup's points
};

struct MatchOutcome {
  std::uint32_t ticks = 0;
  std::vector<Score> scores;  // of people who played for themselves
  std::vector<Finisher> players;
  std::optional<CupOutcome> cup;
};

class Archive {
 public:
  struct Ticket {
    std::string name;
    std::int64_t started = 0;  // seconds since 1970
  };

  virtual ~Archive() = default;
  virtual Ticket open(const MatchLabel& label) = 0;
  virtual void append(const Ticket& ticket, std::string bytes) = 0;
  virtual void close(const Ticket& ticket, MatchOutcome outcome) = 0;
};

// A replay's name ends so if its room was locked. That keeps it hidden even if its row in the database is lost.
inline constexpr std::string_view kLockedEnding = ".locked.mcr";

// For a match that starts at `now`, in seconds since 1970. Names sort by time, and no two are alike.
Archive::Ticket new_ticket(const MatchLabel& label, std::int64_t now, wire::Entropy& entropy);

}  // namespace mazechase::server
