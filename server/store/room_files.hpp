// Keeps rooms for the time after a restart: in memory, and in a file each, which a thread of its own writes.
#pragma once

#include <condition_variable>
#include <filesystem>
#include <map>
#include <mutex>
#include <thread>

#include "server/core/ports.hpp"
#include "server/core/room/saved_room.hpp"

namespace mazechase::server {

class RoomFiles final : public RoomKeeper {
 public:
  // An evening does not go on the next day.
  static constexpr std::chrono::hours kKeptFor{12};

  RoomFiles(std::filesystem::path folder, Journal& journal);
  // Waits until everything is written.
  ~RoomFiles() override;

  std::optional<SavedRoom> recall(const std::string& key) override;
  void keep(const std::string& key, const SavedRoom& room) override;
  void forget(const std::string& key) override;

 private:
  using Clock = std::filesystem::file_time_type::clock;

  struct Kept {
    SavedRoom room;
    Clock::time_point since;
  };

  void load(const std::filesystem::path& file);
  void change(const std::string& key, std::optional<SavedRoom> room);
  void work();
  void write(const std::string& key, const std::optional<SavedRoom>& room);

  std::filesystem::path folder_;
  Journal& journal_;
  std::map<std::string, Kept> kept_;  // the tick thread's
  bool is_failing_ = false;           // the writer's, so that a full disk is logged once

  std::mutex mutex_;
  std::condition_variable wake_;
  std::map<std::string, std::optional<SavedRoom>> changes_;
  bool stopping_ = false;
  std::thread thread_;
};

}  // namespace mazechase::server
