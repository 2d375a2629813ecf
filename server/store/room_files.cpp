#include "server/store/room_files.hpp"

#include "common/os/files.hpp"
#include "server/store/saved_room_json.hpp"

namespace mazechase::server {
namespace {

constexpr std::size_t kLargestRoomFile = std::size_t{4} << 20;
constexpr std::string_view kRoomFileEnding = ".json";

}  // namespace

RoomFiles::RoomFiles(std::filesystem::path folder, Journal& journal) : folder_(std::move(folder)), journal_(journal) {
  std::error_code no_folder;
  for (const auto& entry : std::filesystem::directory_iterator(folder_, no_folder)) {
    if (entry.path().extension() == kRoomFileEnding) load(entry.path());
  }
  thread_ = std::thread([this] { work(); });
}

RoomFiles::~RoomFiles() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  wake_.notify_one();
  thread_.join();
}

void RoomFiles::load(const std::filesystem::path& file) try {
  const Clock::time_point written = std::filesystem::last_write_time(file);
  if (Clock::now() - written > kKeptFor) {
    std::filesystem::remove(file);
  } else {
    kept_[file.stem().string()] = {saved_room_in(os::read_bytes(file, kLargestRoomFile)), written};
  }
} catch (const std::exception& error) {
  journal_.write(Journal::Level::warning, "room_not_restored", {{"file", file.string()}, {"why", error.what()}});
}

// Only a room that opens asks, so this is where the old ones go.
std::optional<SavedRoom> RoomFiles::recall(const std::string& key) {
  const Clock::time_point now = Clock::now();
  for (auto next = kept_.begin(); next != kept_.end();) {
    const auto entry = next++;
    if (now - entry->second.since > kKeptFor) forget(std::string(entry->first));
  }
  const auto kept = kept_.find(key);
  return kept == kept_.end() ? std::nullopt : std::optional(kept->second.room);
}

void RoomFiles::keep(const std::string& key, const SavedRoom& room) {
  kept_[key] = {room, Clock::now()};
  change(key, room);
}

void RoomFiles::forget(const std::string& key) {
  if (kept_.erase(key) > 0) change(key, std::nullopt);
}

void RoomFiles::change(const std::string& key, std::optional<SavedRoom> room) {
  {
    const std::scoped_lock lock(mutex_);
    changes_[key] = std::move(room);
  }
  wake_.notify_one();
}

void RoomFiles::work() {
  for (bool stops = false; !stops;) {
    std::map<std::string, std::optional<SavedRoom>> changes;
    {
      std::unique_lock lock(mutex_);
      wake_.wait(lock, [&] { return stopping_ || !changes_.empty(); });
      stops = stopping_;
      changes.swap(changes_);
    }
    for (const auto& [key, room] : changes) write(key, room);
  }
}

// It holds the players' tokens.
void RoomFiles::write(const std::string& key, const std::optional<SavedRoom>& room) try {
  const std::filesystem::path file = folder_ / (key + std::string(kRoomFileEnding));
  if (room) {
    if (const std::error_code error = os::make_own_folder(folder_)) throw std::system_error(error, folder_.string());
    os::write_atomically(file, to_json(*room), room->cup ? os::Sync::yes : os::Sync::no, os::Readers::owner);
  } else {
    std::filesystem::remove(file);
  }
  is_failing_ = false;
} catch (const std::exception& error) {
  if (!std::exchange(is_failing_, true))
    journal_.write(Journal::Level::error, "not_saved",
                   {{"what", "a room, for after a restart"}, {"why", error.what()}});
}

}  // namespace mazechase::server
