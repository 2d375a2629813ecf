// The data folder: replay files, and the database that lists them. Every call may block, and may throw InputError.
#pragma once

#include <map>

#include "server/store/score_database.hpp"

namespace mazechase::server {

struct StorageConfig {
  std::filesystem::path folder;
  std::int64_t max_replay_bytes = std::int64_t{1} << 30;
  // Set if `folder` is a player's own. Then the database is this other file, the replays that were there
  // before are not listed, and none is ever deleted.
  std::filesystem::path guest_database;

  [[nodiscard]] std::filesystem::path replays() const { return folder / "replays"; }
  [[nodiscard]] std::filesystem::path score_database() const {
    return guest_database.empty() ? folder / "scores.db" : guest_database;
  }
};

// What BackgroundArchive's thread writes to. Tests put a slow or failing one in its place.
class Disk {
 public:
  virtual ~Disk() = default;
  // Once, before anything else.
  virtual void take_stock() = 0;
  virtual void open(const Archive::Ticket& ticket, const MatchLabel& label) = 0;
  virtual void append(const std::string& name, std::string_view bytes) = 0;
  // Without an outcome, the replay is missing its end.
  virtual void close(const std::string& name, const std::optional<MatchOutcome>& outcome) = 0;
};

// Letters, digits and . _ - only, so that it cannot lead out of the folder.
bool is_replay_name(std::string_view name);

class DataFolder final : public Disk {
 public:
  // Names the folder and the user if it cannot be written.
  explicit DataFolder(StorageConfig config);

  void take_stock() override;
  void open(const Archive::Ticket& ticket, const MatchLabel& label) override;
  void append(const std::string& name, std::string_view bytes) override;
  void close(const std::string& name, const std::optional<MatchOutcome>& outcome) override;

 private:
  [[nodiscard]] bool is_ours_to_tidy() const { return config_.guest_database.empty(); }
  void prune();

  StorageConfig config_;
  ScoreDatabase records_;
  std::map<std::string, ReplayRow> recording_;
  std::int64_t total_bytes_ = 0;
};

}  // namespace mazechase::server
