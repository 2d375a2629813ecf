#include "server/store/catalogue.hpp"

#include "common/base/input_error.hpp"
#include "common/os/files.hpp"
#include "common/replay/reader.hpp"

namespace mazechase::server {
namespace {

namespace fs = std::filesystem;

constexpr int kLookedAtPerStep = 256;
constexpr int kDeletedPerStep = 16;
constexpr int kReadPerStep = 8;

bool is_gone(const fs::path& path) {
  std::error_code error;
  return !fs::exists(path, error) && !error;
}

}  // namespace

Catalogue::Catalogue(StorageConfig config)
    : config_(std::move(config)), locks_(config_.locks()), backlog_(load_backlog(config_.backlog())) {
  for (const Entry& entry : backlog_) unsettled_.insert(entry.replay.name);
  try {
    open();
  } catch (const DatabaseError& error) {
    if (!error.may_pass) throw;
  }
}

void Catalogue::open() {
  auto records = std::make_unique<ScoreDatabase>(config_.score_database());
  if (locks_.salt()) records->offer_salt(*locks_.salt());
  locks_.set_salt(records->salt());
  records_ = std::move(records);
  must_list_files_ = !config_.is_guest();
}

void Catalogue::begin(Entry entry) {
  unsettled_.insert(entry.replay.name);
  if (backlog_.size() < kMaxBacklog / 2) backlog_.push_back(std::move(entry));  // else it is listed when it ends
}

void Catalogue::end(Entry entry) {
  const std::string name = entry.replay.name;
  std::erase_if(backlog_, [&](const Entry& waiting) { return waiting.replay.name == name; });
  // One without scores or a cup needs no place here: all else can be read from its file later.
  const bool is_all_in_its_file = entry.scores.empty() && !entry.cup;
  const bool is_full = backlog_.size() >= (is_all_in_its_file ? kMaxBacklog / 2 : kMaxBacklog);
  if (is_full) {
    unsettled_.erase(name);
    must_list_files_ = !config_.is_guest();
    settle_lock(entry);
    if (is_all_in_its_file) return;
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
  if (prune(bytes_beyond_the_disk())) return true;

  if (!backlog_.empty()) {
    enter(backlog_.front());
    backlog_.pop_front();
    if (std::error_code ignored; backlog_.empty()) fs::remove(config_.backlog(), ignored);
  } else if (must_list_files_) {
    list_files();
  } else if (!files_to_see_.empty()) {
    take_stock_of_files();
  } else if (last_row_) {
    take_stock_of_rows();
  } else {
    return prune(total_bytes_ - config_.max_replay_bytes);
  }
  return true;
}

void Catalogue::settle_lock(Entry& entry) {
  Lock& lock = entry.replay.lock;
  if (!entry.password.empty())
    lock = locks_.salt() ? wire::password_digest(entry.password, *locks_.salt()) : kForAdminsOnly;
  if (lock.empty() || lock == kForAdminsOnly || !is_replay_name(entry.replay.name)) return;
  locks_.write(entry.replay.name, lock);
  entry.password.clear();
}

void Catalogue::enter(Entry& entry) {
  settle_lock(entry);
  ReplayRow& replay = entry.replay;
  if (!entry.has_ended) return records_->add_new_replay(replay);

  const fs::path file = config_.replays() / replay.name;
  std::error_code error;
  const auto bytes = static_cast<std::int64_t>(fs::file_size(file, error));
  if (error && !is_gone(file)) throw os::FileError("cannot read " + file.string(), error);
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
  if (entry.cup) records_->note_cup(replay, *entry.cup);
  unsettled_.erase(replay.name);
}

void Catalogue::park() {
  if (is_parked_ || backlog_.empty()) return;
  for (Entry& entry : backlog_) {
    if (!entry.password.empty()) settle_lock(entry);
  }
  save_backlog(config_.backlog(), backlog_);
  is_parked_ = true;
}

// After a crash, a restore or a tidy-up by hand, the database is brought back in line with the folder.
void Catalogue::list_files() {
  std::vector<std::string> names;
  std::error_code error;
  for (fs::directory_iterator file(config_.replays(), error); file != fs::directory_iterator(); file.increment(error)) {
    std::string name = file->path().filename().string();
    std::error_code ignored;
    if (name.ends_with(".part") && name.find(".mcr.") != std::string::npos) fs::remove(file->path(), ignored);
    if (is_replay_name(name) && !file->is_symlink(ignored)) names.push_back(std::move(name));
  }
  if (error && !is_gone(config_.replays())) throw os::FileError("cannot list " + config_.replays().string(), error);
  files_to_see_ = std::move(names);
  last_row_ = "";
  must_list_files_ = false;
}

void Catalogue::take_stock_of_files() {
  auto next = files_to_see_.rbegin();
  records_->transaction([&] {
    for (int read = 0, seen = 0; next != files_to_see_.rend() && read < kReadPerStep && seen < kLookedAtPerStep;
         ++next, ++seen) {
      std::error_code error;
      const auto bytes = static_cast<std::int64_t>(fs::file_size(config_.replays() / *next, error));
      if (error || unsettled_.contains(*next)) continue;
      if (const auto row = records_->replay(*next, {.admin = true}); !row || row->room.empty()) {
        records_->add_found_replay(row_from_file(*next, bytes));
        ++read;
      }
      records_->set_size(*next, bytes);
    }
  });
  files_to_see_.erase(next.base(), files_to_see_.end());
}

ReplayRow Catalogue::row_from_file(const std::string& name, std::int64_t bytes) const {
  const Lock lock = locks_.read(name).value_or(name.ends_with(kLockedEnding) ? kForAdminsOnly : "");
  try {
    const replay::Summary found = replay::summarize(os::read_bytes(config_.replays() / name, replay::kMaxFileBytes));
    return {name,
            found.room,
            found.names.rules,
            found.names.mode,
            found.names.course,
            found.started,
            found.length.count,
            bytes,
            found.condition == replay::Condition::whole,
            lock,
            found.result};
  } catch (const InputError& error) {
    if (os::may_pass(error)) throw;
    return {.name = name, .bytes = bytes, .lock = lock};  // a damaged one is still listed, and counts towards the limit
  }
}

void Catalogue::take_stock_of_rows() {
  const std::vector<ReplayRow> rows = records_->replays_after(last_row_.value(), kLookedAtPerStep);
  records_->transaction([&] {
    for (const ReplayRow& row : rows) {
      if (unsettled_.contains(row.name)) continue;
      if (!is_replay_name(row.name) || is_gone(config_.replays() / row.name)) {
        records_->forget_replay(row.name);
      } else if (!row.lock.empty() && row.lock != kForAdminsOnly) {
        locks_.write(row.name, row.lock);
      }
    }
  });
  total_bytes_ = rows.empty() ? records_->total_bytes() : 0;
  last_row_ = rows.empty() ? std::nullopt : std::optional(rows.back().name);
}

// A disk that is smaller than the limit is the limit. What other programs have put on it makes no difference.
std::int64_t Catalogue::bytes_beyond_the_disk() const {
  std::error_code error;
  const fs::space_info space = fs::space(config_.replays(), error);
  // For the file system's own use, the database and the matches that are running.
  const std::uintmax_t spare = space.capacity / 8;
  if (error || space.available >= spare) return 0;
  return records_->bytes_on_disk() - static_cast<std::int64_t>(space.capacity - spare);
}

// True if it deleted any.
bool Catalogue::prune(std::int64_t excess) {
  if (config_.is_guest() || excess <= 0) return false;
  std::vector<ReplayRow> doomed;
  for (ReplayRow& row : records_->expendable_replays(kDeletedPerStep + static_cast<int>(unsettled_.size()))) {
    if (excess <= 0 || doomed.size() == kDeletedPerStep || unsettled_.contains(row.name)) continue;
    excess -= row.bytes;
    doomed.push_back(std::move(row));
  }
  // The files first: on a full disk the database cannot change until they are gone.
  for (const ReplayRow& row : doomed) {
    if (!is_replay_name(row.name)) continue;
    std::error_code ignored;
    fs::remove(config_.replays() / row.name, ignored);
    locks_.remove(row.name);
  }
  records_->transaction([&] {
    for (const ReplayRow& row : doomed) records_->forget_replay(row.name);
  });
  for (const ReplayRow& row : doomed) total_bytes_ -= row.bytes;
  return !doomed.empty();
}

}  // namespace mazechase::server
