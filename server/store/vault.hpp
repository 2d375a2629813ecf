// The data folder: replay files, and the ledger that lists them. Every call may block, and may throw InputError.
#pragma once

#include <map>

#include "server/store/ledger.hpp"

namespace mazechase::server {

struct StorageConfig {
  std::filesystem::path folder;
  bool keeps_ledger = true;  // without one there are no scores, and no replay is ever deleted
  std::int64_t max_replay_bytes = std::int64_t{1} << 30;

  [[nodiscard]] std::filesystem::path replays() const { return folder / "replays"; }
  [[nodiscard]] std::filesystem::path ledger() const { return folder / "scores.db"; }
};

// What Store's thread writes to. Tests put a slow or failing one in its place.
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

// A replay's name ends so if its room was locked. That keeps it hidden even if its row in the ledger is lost.
inline constexpr std::string_view kLockedEnding = ".locked.mcr";

// Letters, digits and . _ - only, so that it cannot lead out of the folder.
bool is_replay_name(std::string_view name);

class Vault final : public Disk {
 public:
  // Names the folder and the user if it cannot be written.
  explicit Vault(StorageConfig config);

  void take_stock() override;
  void open(const Archive::Ticket& ticket, const MatchLabel& label) override;
  void append(const std::string& name, std::string_view bytes) override;
  void close(const std::string& name, const std::optional<MatchOutcome>& outcome) override;

 private:
  void prune();

  StorageConfig config_;
  std::optional<Ledger> ledger_;
  std::map<std::string, ReplayRow> recording_;
  std::int64_t total_bytes_ = 0;
};

}  // namespace mazechase::server
