#include "server/store/backup.hpp"

#include <fmt/format.h>

#include <limits>
#include <map>

#include "common/os/files.hpp"
#include "common/replay/reader.hpp"
#include "common/text/text.hpp"
#include "server/store/backlog.hpp"
#include "server/store/folder_update.hpp"
#include "server/store/server_files.hpp"

namespace mazechase::server {
namespace {

namespace fs = std::filesystem;

// Files go by their names within a data folder.
using Names = std::set<std::string>;
using Digests = std::map<std::string, std::string>;

constexpr const char* kDatabase = "scores.db";
constexpr std::string_view kReplays = "replays/";
constexpr std::array kDatabaseFiles{"scores.db", "scores.db-wal", "scores.db-shm"};

std::string contents(const fs::path& path) { return os::read_bytes(path, std::numeric_limits<std::size_t>::max()); }

bool is_replay(const std::string& name) { return name.starts_with(kReplays); }

// All of a server's files, but for its database.
Names files_in(const StorageConfig& place) {
  Names names;
  for (const fs::path& path : {place.backlog(), place.bans(), place.own_key(), place.password_note()}) {
    if (fs::exists(path)) names.insert(path.filename().string());
  }
  for (const fs::path& folder : {place.replays(), place.locks()}) {
    if (!fs::exists(folder)) continue;
    for (const fs::directory_entry& file : fs::directory_iterator(folder)) {
      const std::string name = file.path().filename().string();
      const bool is_ours = is_replay_name(name) || (folder == place.locks() && name == "salt");
      if (is_ours && !file.is_symlink()) names.insert(folder.filename().string() + '/' + name);
    }
  }
  return names;
}

// A server keeps its database with a write-ahead log, and a copy is written without. The file's header says which.
bool has_been_served(const StorageConfig& place) {
  constexpr std::size_t kJournalKindAt = 18;
  constexpr char kWriteAheadLog = 2;
  const std::string header = os::read_start(place.score_database(), kJournalKindAt + 1);
  return header.size() > kJournalKindAt && header.back() == kWriteAheadLog;
}

// As it is at one moment, whoever is writing.
void snapshot_database(const StorageConfig& from, FolderUpdate& update) {
  fs::path source = from.score_database();
  // SQLite reads a served database through an index beside it. If that is not there, nobody has it open.
  if (os::why_not_writable(from.folder) && !fs::exists(source.string() + "-shm")) {
    for (const char* name : kDatabaseFiles) {
      if (fs::exists(from.folder / name))
        os::write_atomically(update.scratch() / name, contents(from.folder / name), os::Sync::no);
    }
    source = update.scratch() / kDatabase;
  }
  const fs::path copy = update.stage(kDatabase);
  Database(source, Database::Access::read).copy_to(copy);
  os::extend(copy, fs::file_size(copy), {}, os::Sync::yes);
}

bool is_finished_replay(const std::string& name, std::string_view bytes) try {
  return is_replay(name) && replay::summarize(bytes).condition == replay::Condition::whole;
} catch (const InputError&) {
  return false;
}

// docker/mazechase-backup packs and unpacks in such a folder on the data's own volume, which has no space for a copy.
bool is_packing_place(const fs::path& folder) { return folder.filename().string().starts_with(".backup-"); }

// Stages those that the target lacks, or has otherwise. A file that has gone meanwhile, as a pruned replay does, is not
// among the digests.
Digests stage_files(const Names& names, const StorageConfig& from, const StorageConfig& to, FolderUpdate& update) {
  const bool may_link = is_packing_place(from.folder) || is_packing_place(to.folder);
  Digests digests;
  for (const std::string& name : names) {
    try {
      const std::string bytes = contents(from.folder / name);
      const bool is_there = name != kDatabase && fs::exists(to.folder / name) && contents(to.folder / name) == bytes;
      if (!is_there && may_link && is_finished_replay(name, bytes)) {
        fs::create_hard_link(from.folder / name, update.stage(name));
      } else if (!is_there) {
        os::write_atomically(update.stage(name), bytes);
      }
      digests[name] = wire::sha256(bytes);
    } catch (const std::exception&) {
      if (fs::exists(from.folder / name)) throw;
    }
  }
  return digests;
}

// In the form that sha256sum checks.
std::string as_manifest(const Digests& digests) {
  std::string lines;
  for (const auto& [name, digest] : digests) lines += fmt::format("{}  {}\n", digest, name);
  return lines;
}

void check_against_manifest(const StorageConfig& backup, const Digests& found) {
  const std::vector<std::string> lines = text::split(contents(backup.manifest()), "\n");
  for (const std::string& line : lines) {
    const std::vector<std::string> words = text::split(line, " ");
    const auto file = found.find(words.back());
    if (file != found.end() && file->second == words.front()) continue;
    throw InputError(fmt::format("the backup is not as it was saved: {} is {}. To restore what is left, delete {}",
                                 text::clean_sentence(words.back()), file == found.end() ? "missing" : "damaged",
                                 backup.manifest().string()));
  }
}

wire::Salt salt_of(const fs::path& database) { return ScoreDatabase(database, Database::Access::read).salt(); }

[[noreturn]] void refuse_target(const StorageConfig& backup, const char* what) {
  throw InputError(fmt::format("{} {}. Name an empty folder, or an earlier backup of this server",
                               fs::absolute(backup.folder).string(), what));
}

void check_is_a_backup_or_empty(const StorageConfig& backup) {
  if (FolderUpdate::was_interrupted(backup.folder)) return;
  if (!fs::exists(backup.score_database())) {
    if (!fs::exists(backup.manifest()) && !files_in(backup).empty())
      refuse_target(backup, "holds other replays or another key");
  } else if (has_been_served(backup)) {
    refuse_target(backup, "is the data folder of a server");
  }
}

// By the key, or for a server that keeps that elsewhere by what it drew for its database.
void check_is_of_the_same_server(const StorageConfig& data, const StorageConfig& backup, const fs::path& snapshot) {
  const bool have_keys = fs::exists(data.own_key()) && fs::exists(backup.own_key());
  const bool is_same =
      have_keys ? text::trim(contents(data.own_key())) == text::trim(contents(backup.own_key()))
                : !fs::exists(backup.score_database()) || salt_of(snapshot) == salt_of(backup.score_database());
  if (!is_same) refuse_target(backup, "is a backup of another server");
}

void check_source(const StorageConfig& from, const StorageConfig& to) {
  if (FolderUpdate::was_interrupted(from.folder)) claim_folder(from);
  if (!fs::exists(from.score_database()))
    throw InputError(fmt::format("{} is not a data folder: it has no scores.db", fs::absolute(from.folder).string()));
  if (std::error_code ignored; fs::equivalent(from.folder, to.folder, ignored))
    throw InputError("a data folder cannot be its own backup");
}

// The target's files that the source does not have. A key is not among them: its server may keep its own elsewhere.
Names surplus_in(const StorageConfig& to, const Digests& copied) {
  Names names = files_in(to);
  std::erase_if(names,
                [&](const std::string& name) { return copied.contains(name) || to.folder / name == to.own_key(); });
  return names;
}

CopyReport commit(FolderUpdate& update, const StorageConfig& to, const Names& dropped, const Names& set_aside) {
  const fs::path aside = os::unused_path(to.folder / "replaced");
  update.commit(dropped, set_aside, aside.filename().string());
  return {.replays = static_cast<std::size_t>(std::ranges::count_if(update.staged(), is_replay)),
          .set_aside = fs::exists(aside) ? aside : ""};
}

// Up to release 1.1 a backup kept every replay that it had ever seen. If those do not fit, the ones that the server had
// deleted by then are left out. Returns how many.
std::size_t leave_out_hoard(Names& names, const StorageConfig& backup, const StorageConfig& data,
                            const fs::path& snapshot) {
  constexpr std::uintmax_t kBlockBytes = 4096;
  std::uintmax_t needed = 0;
  for (const std::string& name : names)
    needed += fs::exists(data.folder / name) ? 0 : fs::file_size(backup.folder / name) + kBlockBytes;
  if (needed <= fs::space(data.folder).available) return 0;

  Names waiting;
  for (const Entry& entry : load_backlog(backup.backlog())) waiting.insert(entry.replay.name);
  ScoreDatabase records(snapshot, Database::Access::read);
  return std::erase_if(names, [&](const std::string& name) {
    if (!is_replay(name)) return false;
    const std::string replay = name.substr(kReplays.size());
    return !waiting.contains(replay) && !records.replay(replay, {.admin = true});
  });
}

[[noreturn]] void explain(const fs::filesystem_error& error) {
  throw InputError(fmt::format("cannot copy {}: {}", error.path1().string(), error.code().message()));
}

}  // namespace

CopyReport back_up(const fs::path& data_folder, const fs::path& backup_folder) try {
  const StorageConfig data{data_folder};
  const StorageConfig backup{backup_folder};
  check_source(data, backup);
  check_is_a_backup_or_empty(backup);
  const auto lock = claim_folder(backup);
  FolderUpdate update(backup.folder);

  // Each before what it leads to, so that no score is saved without its whole proof.
  const std::string backlog = data.backlog().filename().string();
  Digests digests = stage_files({backlog}, data, backup, update);
  snapshot_database(data, update);
  check_is_of_the_same_server(data, backup, update.stage(kDatabase));
  digests[kDatabase] = wire::sha256(contents(update.stage(kDatabase)));
  Names names = files_in(data);
  names.erase(backlog);
  digests.merge(stage_files(names, data, backup, update));
  os::write_atomically(update.stage(backup.manifest().filename().string()), as_manifest(digests));

  // The replays that an older release has hoarded here may be the only copies.
  Names dropped;
  Names set_aside;
  const bool is_of_an_older_release = !fs::exists(backup.manifest());
  for (const std::string& name : surplus_in(backup, digests))
    (is_of_an_older_release && is_replay(name) ? set_aside : dropped).insert(name);
  return commit(update, backup, dropped, set_aside);
} catch (const fs::filesystem_error& error) {
  explain(error);
}

CopyReport restore(const fs::path& backup_folder, const fs::path& data_folder) try {
  const StorageConfig backup{backup_folder};
  const StorageConfig data{data_folder};
  check_source(backup, data);
  if (fs::exists(data.manifest()) && !has_been_served(data))
    throw InputError(fmt::format("{} is a backup itself, and no data folder", fs::absolute(data.folder).string()));
  const auto lock = claim_folder(data);
  FolderUpdate update(data.folder);

  Names names = files_in(backup);
  const bool has_manifest = fs::exists(backup.manifest()) && !has_been_served(backup);
  std::size_t left_out = 0;
  if (has_manifest) {
    names.insert(kDatabase);
  } else {
    snapshot_database(backup, update);
    left_out = leave_out_hoard(names, backup, data, update.stage(kDatabase));
  }
  const Digests digests = stage_files(names, backup, data, update);
  if (has_manifest) check_against_manifest(backup, digests);
  salt_of(update.stage(kDatabase));  // which throws for one that this release could not open

  Names set_aside = surplus_in(data, digests);
  set_aside.insert(update.staged().begin(), update.staged().end());
  set_aside.insert(kDatabaseFiles.begin(), kDatabaseFiles.end());
  CopyReport report = commit(update, data, {data.manifest().filename().string()}, set_aside);
  report.replays_left_out = left_out;
  return report;
} catch (const fs::filesystem_error& error) {
  explain(error);
}

}  // namespace mazechase::server
