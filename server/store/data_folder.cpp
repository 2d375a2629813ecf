#include "server/store/data_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/os/files.hpp"
#include "common/os/process.hpp"

namespace mazechase::server {
namespace {

namespace fs = std::filesystem;

constexpr int kPage = 256;

// No password has this digest.
constexpr const char* kForAdminsOnly = "unknown";

StorageConfig checked(StorageConfig config) {
  std::error_code error;
  fs::create_directories(config.replays(), error);
  for (const fs::path& path : {config.folder, config.replays(), config.score_database()}) {
    if (!error && fs::exists(path, error)) error = os::why_not_writable(path);
  }
  if (!error) return config;
  throw SettingError(
      SettingError::Setting::data_folder,
      fmt::format("the data folder {0} cannot be written by user id {1}: {2}. Hand it over with: chown -R {1} {0}",
                  fs::absolute(config.folder).string(), os::user_id(), error.message()));
}

}  // namespace

bool is_replay_name(std::string_view name) {
  const auto plain = [](unsigned char letter) {
    return (letter < 0x80 && std::isalnum(letter) != 0) || letter == '.' || letter == '_' || letter == '-';
  };
  return name.ends_with(".mcr") && !name.starts_with('.') && ranges::all_of(name, plain);
}

DataFolder::DataFolder(StorageConfig config)
    : config_(checked(std::move(config))), records_(config_.score_database()) {}

// After a crash, a restore or a tidy-up by hand, the database is brought back in line with the folder.
void DataFolder::take_stock() {
  if (!is_ours_to_tidy()) return;
  std::error_code error;
  records_.transaction([&] {
    for (const fs::directory_entry& file : fs::directory_iterator(config_.replays(), error)) {
      const std::string name = file.path().filename().string();
      if (name.ends_with(".part") && name.find(".mcr.") != std::string::npos) fs::remove(file.path(), error);
      if (!is_replay_name(name) || file.is_symlink(error) || !file.is_regular_file(error)) continue;
      const auto bytes = static_cast<std::int64_t>(file.file_size(error));
      records_.add_replay({.name = name, .bytes = bytes, .lock = name.ends_with(kLockedEnding) ? kForAdminsOnly : ""});
      records_.set_size(name, bytes);
    }
    for (auto page = records_.expendable_replays({}, kPage); !page.empty();
         page = records_.expendable_replays(page.back().name, kPage)) {
      for (const ReplayRow& row : page) {
        if (!fs::exists(config_.replays() / row.name, error) && !error) records_.forget_replay(row.name);
      }
    }
  });
  total_bytes_ = records_.total_bytes();
  prune();
}

void DataFolder::open(const Archive::Ticket& ticket, const MatchLabel& label) {
  const ReplayRow row{.name = ticket.name,
                      .room = label.room,
                      .rules = label.rules,
                      .mode = label.mode,
                      .maze = label.maze,
                      .started = ticket.started,
                      .lock = records_.lock_for(label.password)};
  recording_.emplace(ticket.name, row);
  records_.add_replay(row);
}

void DataFolder::append(const std::string& name, std::string_view bytes) {
  ReplayRow& row = recording_.at(name);
  // A file never exists without its header, so whatever a crash leaves can be played.
  if (row.bytes == 0) {
    os::write_atomically(config_.replays() / name, bytes, os::Sync::no);
  } else {
    os::append(config_.replays() / name, bytes);
  }
  row.bytes += std::ssize(bytes);
  total_bytes_ += std::ssize(bytes);
}

void DataFolder::close(const std::string& name, const std::optional<MatchOutcome>& outcome) {
  ReplayRow row = std::move(recording_.at(name));
  recording_.erase(name);
  if (row.bytes == 0) return records_.forget_replay(name);
  const MatchOutcome& result = outcome.value_or(MatchOutcome{});
  // The proof reaches the disk before the claim does.
  if (!result.scores.empty()) os::append(config_.replays() / name, {}, os::Sync::yes);
  row.finished = outcome.has_value();
  row.ticks = result.ticks;
  records_.finish_replay(row, result.scores);
  prune();
}

void DataFolder::prune() {
  for (std::string after; is_ours_to_tidy() && total_bytes_ > config_.max_replay_bytes;) {
    const std::vector<ReplayRow> page = records_.expendable_replays(after, 8);
    if (page.empty()) return;
    for (const ReplayRow& row : page) {
      if (total_bytes_ <= config_.max_replay_bytes || recording_.contains(row.name) || !is_replay_name(row.name))
        continue;
      fs::remove(config_.replays() / row.name);
      records_.forget_replay(row.name);
      total_bytes_ -= row.bytes;
    }
    after = page.back().name;
  }
}

}  // namespace mazechase::server
