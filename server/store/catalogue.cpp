#include "server/store/catalogue.hpp"

#include "common/base/input_error.hpp"
#include "common/os/files.hpp"

namespace mazechase::server {
namespace {

namespace fs = std::filesystem;

constexpr int kLookedAtPerStep = 256;
constexpr int kDeletedPerStep = 16;
// Kept free on the disk, for the database's log and for the matches that are running.
constexpr std::uintmax_t kSpareBytes = std::uintmax_t{4} << 20;

// No password has this digest.
constexpr const char* kForAdminsOnly = "unknown";

bool is_gone(const fs::path& path) {
  std::error_code error;
  return !fs::exists(path, error) && !error;
}

}  // namespace

Catalogue::Catalogue(StorageConfig config) : config_(std::move(config)), backlog_(load_backlog(config_.backlog())) {
  for (const Entry& entry : backlog_) unsettled_.insert(entry.replay.name);
  try {
    open();
  } catch (const DatabaseError& error) {
    if (!error.may_pass) throw;
  }
}

void Catalogue::open() {
  records_.reset();
  std::error_code ignored;
  fs::create_directories(config_.replays(), ignored);
  if (missing_space() > 0) make_space_to_open();
  records_ = std::make_unique<ScoreDatabase>(config_.score_database());
  if (config_.is_guest()) return;
  next_file_ = fs::directory_iterator(config_.replays(), ignored);
  last_row_ = "";
}

void Catalogue::begin(Entry entry) {
  unsettled_.insert(entry.replay.name);
  if (backlog_.size() < kMaxBacklog) backlog_.push_back(std::move(entry));  // else it is listed when it ends
}

void Catalogue::end(Entry entry) {
  const std::string name = entry.replay.name;
  std::erase_if(backlog_, [&](const Entry& waiting) { return waiting.replay.name == name; });
  if (backlog_.size() >= kMaxBacklog) {
    unsettled_.erase(name);
    throw InputError("too many matches are waiting for the database");
  }
  entry.has_ended = true;
  backlog_.push_back(std::move(entry));
  is_parked_ = false;
}

bool Catalogue::tend() {
  if (records_ && records_->has_moved()) {
    // Its log belongs in the file that is gone, and would damage one that has taken its place.
    records_->empty_log();
    records_.reset();
    Database::remove_logs(config_.score_database());
  }
  if (!records_) open();
  if (missing_space() > 0 && prune()) return true;

  if (!backlog_.empty()) {
    enter(backlog_.front());
    backlog_.pop_front();
    if (std::error_code ignored; backlog_.empty()) fs::remove(config_.backlog(), ignored);
  } else if (next_file_ != fs::directory_iterator()) {
    take_stock_of_files();
  } else if (last_row_) {
    take_stock_of_rows();
  } else {
    return prune();
  }
  return true;
}

void Catalogue::enter(Entry& entry) {
  ReplayRow& replay = entry.replay;
  if (!entry.password.empty()) replay.lock = records_->lock_for(entry.password);
  if (!entry.has_ended) return records_->add_new_replay(replay);

  const fs::path file = config_.replays() / replay.name;
  std::error_code error;
  const auto bytes = static_cast<std::int64_t>(fs::file_size(file, error));
  if (error || !is_replay_name(replay.name)) {
    records_->forget_replay(replay.name);
  } else {
    replay.finished = replay.finished && bytes == replay.bytes;
    if (!replay.finished) entry.scores.clear();
    replay.bytes = bytes;
    // The proof reaches the disk before the claim does.
    if (!entry.scores.empty()) os::extend(file, bytes, {}, os::Sync::yes);
    records_->finish_replay(replay, entry.scores);
    total_bytes_ += bytes;
  }
  unsettled_.erase(replay.name);
}

void Catalogue::park() {
  if (is_parked_ || backlog_.empty()) return;
  for (Entry& entry : backlog_) {
    if (!entry.password.empty() && entry.replay.lock.empty())
      entry.replay.lock = records_ ? records_->lock_for(entry.password) : kForAdminsOnly;
  }
  save_backlog(config_.backlog(), backlog_);
  is_parked_ = true;
}

// After a crash, a restore or a tidy-up by hand, the database is brought back in line with the folder.
void Catalogue::take_stock_of_files() {
  records_->transaction([&] {
    std::error_code error;
    for (int count = 0; count < kLookedAtPerStep && next_file_ != fs::directory_iterator(); ++count) {
      const fs::directory_entry file = *next_file_;
      next_file_.increment(error);
      const std::string name = file.path().filename().string();
      if (name.ends_with(".part") && name.find(".mcr.") != std::string::npos) fs::remove(file.path(), error);
      if (!is_replay_name(name) || unsettled_.contains(name) || file.is_symlink(error)) continue;
      const auto bytes = static_cast<std::int64_t>(file.file_size(error));
      if (error) continue;
      records_->add_found_replay(
          {.name = name, .bytes = bytes, .lock = name.ends_with(kLockedEnding) ? kForAdminsOnly : ""});
      records_->set_size(name, bytes);
    }
  });
}

void Catalogue::take_stock_of_rows() {
  const std::vector<std::string> names = records_->names_after(last_row_.value(), kLookedAtPerStep);
  records_->transaction([&] {
    for (const std::string& name : names) {
      if (!unsettled_.contains(name) && is_gone(config_.replays() / name)) records_->forget_replay(name);
    }
  });
  total_bytes_ = names.empty() ? records_->total_bytes() : 0;
  last_row_ = names.empty() ? std::nullopt : std::optional(names.back());
}

std::int64_t Catalogue::missing_space() const {
  std::error_code error;
  const fs::space_info space = fs::space(config_.replays(), error);
  if (error || config_.is_guest() || (space.available == 0 && !deleting_helps_)) return 0;
  const std::uintmax_t wanted = std::min(kSpareBytes, space.capacity / 4);
  return space.available < wanted ? static_cast<std::int64_t>(wanted - space.available) : 0;
}

void Catalogue::remove_file(const std::string& name) const {
  if (std::error_code ignored; is_replay_name(name)) fs::remove(config_.replays() / name, ignored);
}

// True if it deleted any.
bool Catalogue::prune() {
  const std::int64_t missing = missing_space();
  std::int64_t excess = std::max(missing, total_bytes_ - config_.max_replay_bytes);
  if (config_.is_guest() || excess <= 0) return false;

  std::vector<ReplayRow> doomed;
  for (ReplayRow& row : records_->expendable_replays(kDeletedPerStep + static_cast<int>(unsettled_.size()))) {
    if (excess <= 0 || doomed.size() == kDeletedPerStep || unsettled_.contains(row.name)) continue;
    excess -= row.bytes;
    doomed.push_back(std::move(row));
  }
  // The files first: on a full disk the database cannot change until they are gone.
  for (const ReplayRow& row : doomed) remove_file(row.name);
  if (std::error_code ignored; missing > 0) deleting_helps_ = fs::space(config_.replays(), ignored).available > 0;
  records_->transaction([&] {
    for (const ReplayRow& row : doomed) records_->forget_replay(row.name);
  });
  for (const ReplayRow& row : doomed) total_bytes_ -= row.bytes;
  return !doomed.empty();
}

// Even to open, the database needs a little. Taking stock drops the rows of these files afterwards.
void Catalogue::make_space_to_open() {
  constexpr int kMostDeleted = 4096;
  if (is_gone(config_.score_database())) return;
  int deleted = 0;
  for (const std::string& name : ScoreDatabase::expendable_on_a_full_disk(config_.score_database(), kMostDeleted)) {
    if (missing_space() == 0) return;
    if (unsettled_.contains(name) || is_gone(config_.replays() / name)) continue;
    remove_file(name);
    if (std::error_code ignored; ++deleted >= kDeletedPerStep)
      deleting_helps_ = fs::space(config_.replays(), ignored).available > 0;
  }
}

}  // namespace mazechase::server
