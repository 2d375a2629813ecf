// Where a server keeps what.
#pragma once

#include <cstdint>
#include <filesystem>
#include <string_view>

namespace mazechase::server {

struct StorageConfig {
  std::filesystem::path folder;
  std::int64_t max_replay_bytes = std::int64_t{1} << 30;
  // Set if `folder` is a player's own. Then the database is this other file, the replays that were there
  // before are not listed, and none is ever deleted.
  std::filesystem::path guest_database;
  std::filesystem::path key_file;  // if it is not the folder's own

  [[nodiscard]] bool is_guest() const { return !guest_database.empty(); }
  [[nodiscard]] std::filesystem::path replays() const { return folder / "replays"; }
  [[nodiscard]] std::filesystem::path score_database() const {
    return is_guest() ? guest_database : folder / "scores.db";
  }
  // Matches that have ended, and that the database could not take yet.
  [[nodiscard]] std::filesystem::path backlog() const { return score_database().replace_filename("backlog.json"); }
  [[nodiscard]] std::filesystem::path locks() const { return score_database().replace_filename("locks"); }
  [[nodiscard]] std::filesystem::path rooms() const { return folder / "rooms"; }
  [[nodiscard]] std::filesystem::path bans() const { return folder / "bans.txt"; }
  [[nodiscard]] std::filesystem::path own_key() const { return folder / "server.key"; }
  [[nodiscard]] std::filesystem::path lock() const { return folder / "server.lock"; }
  // There while the folder is served with a password.
  [[nodiscard]] std::filesystem::path password_note() const { return folder / "needs-password.txt"; }
  // Only a backup has this: each of its files, with its digest.
  [[nodiscard]] std::filesystem::path manifest() const { return folder / "backup.sha256"; }
};

// Letters, digits and . _ - only, so that it cannot lead out of the folder.
bool is_replay_name(std::string_view name);

}  // namespace mazechase::server
