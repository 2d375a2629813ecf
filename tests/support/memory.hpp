// The core's ports, kept in memory.
#pragma once

#include <mutex>

#include <map>
#include <optional>

#include "server/core/ports.hpp"
#include "server/store/saved_room_json.hpp"

namespace mazechase::test {

class MemoryArchive final : public server::Archive {
 public:
  struct Match {
    server::MatchLabel label;
    std::string bytes;
    std::optional<server::MatchOutcome> outcome;
  };

  Ticket open(const server::MatchLabel& label) override {
    matches.push_back({label, {}, {}});
    return {std::to_string(matches.size() - 1) + ".mcr", 0};
  }
  void append(const Ticket& ticket, std::string bytes) override { matches[std::stoul(ticket.name)].bytes += bytes; }
  void close(const Ticket& ticket, server::MatchOutcome outcome) override {
    matches[std::stoul(ticket.name)].outcome = std::move(outcome);
  }

  std::vector<Match> matches;
};

// Through the files' own format.
class MemoryKeeper final : public server::RoomKeeper {
 public:
  std::optional<server::SavedRoom> recall(const std::string& key) override {
    return rooms.contains(key) ? std::optional(server::saved_room_in(rooms[key])) : std::nullopt;
  }
  void keep(const std::string& key, const server::SavedRoom& room) override { rooms[key] = server::to_json(room); }
  void forget(const std::string& key) override { rooms.erase(key); }

  std::map<std::string, std::string> rooms;
};

class MemoryJournal final : public server::Journal {
 public:
  void write(Level level, std::string_view event, std::initializer_list<Field> fields) override {
    const std::scoped_lock lock(mutex_);
    std::string& line = lines.emplace_back(event);
    for (const Field& field : fields) line.append(" ").append(field.key).append("=").append(field.value);
    warnings += level == Level::info ? 0 : 1;
  }

  std::vector<std::string> lines;
  int warnings = 0;

 private:
  std::mutex mutex_;
};

}  // namespace mazechase::test
