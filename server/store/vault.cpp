#include "server/store/vault.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>

#include "common/files/files.hpp"
#include "common/sim/input_error.hpp"

namespace mazechase::server {
namespace {

namespace fs = std::filesystem;

constexpr int kPage = 256;

// No password has this digest.
constexpr const char* kForAdminsOnly = "unknown";

void check_writable(const StorageConfig& config) {
  std::error_code error;
  fs::create_directories(config.replays(), error);
  for (const fs::path& folder : {config.folder, config.replays()}) {
    if (!error && ::access(folder.c_str(), W_OK | X_OK) != 0) error = {errno, std::generic_category()};
  }
  if (!error && fs::exists(config.ledger()) && ::access(config.ledger().c_str(), W_OK) != 0)
    error = {errno, std::generic_category()};
  if (!error) return;
  throw InputError(fmt::format(
      "the data folder {0} cannot be written by user id {1}: {2}. Choose another with --data-dir, or hand it "
      "over with: chown -R {1} {0}",
      fs::absolute(config.folder).string(), ::geteuid(), error.message()));
}

}  // namespace

bool is_replay_name(std::string_view name) {
  const auto plain = [](unsigned char letter) {
    return (letter < 0x80 && std::isalnum(letter) != 0) || letter == '.' || letter == '_' || letter == '-';
  };
  return name.ends_with(".mcr") && !name.starts_with('.') && std::ranges::all_of(name, plain);
}

Vault::Vault(StorageConfig config) : config_(std::move(config)) {
  check_writable(config_);
  if (config_.keeps_ledger) ledger_.emplace(config_.ledger());
}

// After a crash, a restore or a tidy-up by hand, the ledger is brought back in line with the folder.
void Vault::take_stock() {
  if (!ledger_) return;
  Ledger& ledger = *ledger_;
  std::error_code error;
  ledger.transaction([&] {
    for (const fs::directory_entry& file : fs::directory_iterator(config_.replays(), error)) {
      const std::string name = file.path().filename().string();
      if (name.ends_with(".part") && name.find(".mcr.") != std::string::npos) fs::remove(file.path(), error);
      if (!is_replay_name(name) || file.is_symlink(error) || !file.is_regular_file(error)) continue;
      const auto bytes = static_cast<std::int64_t>(file.file_size(error));
      ledger.add_replay({.name = name, .bytes = bytes, .lock = name.ends_with(kLockedEnding) ? kForAdminsOnly : ""});
      ledger.set_size(name, bytes);
    }
    for (auto page = ledger.expendable_replays({}, kPage); !page.empty();
         page = ledger.expendable_replays(page.back().name, kPage)) {
      for (const ReplayRow& row : page) {
        if (!fs::exists(config_.replays() / row.name, error) && !error) ledger.forget_replay(row.name);
      }
    }
  });
  total_bytes_ = ledger.total_bytes();
  prune();
}

void Vault::open(const Archive::Ticket& ticket, const MatchLabel& label) {
  const ReplayRow row{
      ticket.name,    label.room, label.rules, label.mode, label.maze,
      ticket.started, 0,          0,           false,      ledger_ ? ledger_->lock_for(label.password) : ""};
  recording_.emplace(ticket.name, row);
  if (ledger_) ledger_->add_replay(row);
}

void Vault::append(const std::string& name, std::string_view bytes) {
  ReplayRow& row = recording_.at(name);
  // A file never exists without its header, so whatever a crash leaves can be played.
  if (row.bytes == 0) {
    files::write_atomically(config_.replays() / name, bytes, files::Sync::no);
  } else {
    files::append(config_.replays() / name, bytes);
  }
  row.bytes += std::ssize(bytes);
  total_bytes_ += std::ssize(bytes);
}

void Vault::close(const std::string& name, const std::optional<MatchOutcome>& outcome) {
  ReplayRow row = std::move(recording_.at(name));
  recording_.erase(name);
  if (!ledger_) return;
  if (row.bytes == 0) return ledger_->forget_replay(name);
  const MatchOutcome& result = outcome.value_or(MatchOutcome{});
  // The proof reaches the disk before the claim does.
  if (!result.scores.empty()) files::append(config_.replays() / name, {}, files::Sync::yes);
  row.finished = outcome.has_value();
  row.ticks = result.ticks;
  ledger_->finish_replay(row, result.scores);
  prune();
}

void Vault::prune() {
  for (std::string after; ledger_ && total_bytes_ > config_.max_replay_bytes;) {
    const std::vector<ReplayRow> page = ledger_->expendable_replays(after, 8);
    if (page.empty()) return;
    for (const ReplayRow& row : page) {
      if (total_bytes_ <= config_.max_replay_bytes || recording_.contains(row.name) || !is_replay_name(row.name))
        continue;
      fs::remove(config_.replays() / row.name);
      ledger_->forget_replay(row.name);
      total_bytes_ -= row.bytes;
    }
    after = page.back().name;
  }
}

}  // namespace mazechase::server
