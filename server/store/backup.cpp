#include "server/store/backup.hpp"

#include <fmt/format.h>

#include "common/base/input_error.hpp"
#include "server/store/score_database.hpp"
#include "server/store/server_files.hpp"

namespace mazechase::server {
namespace {

namespace fs = std::filesystem;

fs::path draft_of(const fs::path& path) { return path.string() + ".part"; }

// False if the file has gone meanwhile, as a pruned replay does.
bool copy_whole(const fs::path& from, const fs::path& to) {
  std::error_code error;
  fs::remove(draft_of(to));
  fs::copy_file(from, draft_of(to), error);
  if (error && !fs::exists(from)) return false;
  if (error) throw fs::filesystem_error("copy", from, to, error);
  fs::rename(draft_of(to), to);
  return true;
}

// A replay only ever grows, so a copy that is as long is up to date.
void copy_replays(const StorageConfig& from, const StorageConfig& to, std::set<std::string>& copied) {
  if (!fs::exists(from.replays())) return;
  for (const fs::directory_entry& file : fs::directory_iterator(from.replays())) {
    const std::string name = file.path().filename().string();
    std::error_code missing;
    const std::uintmax_t has = fs::file_size(to.replays() / name, missing);
    std::error_code gone;
    if (!is_replay_name(name) || file.is_symlink(gone) || (!missing && has >= file.file_size(gone))) continue;
    if (copy_whole(file.path(), to.replays() / name)) copied.insert(name);
  }
}

void copy_or_remove(const fs::path& from, const fs::path& to) {
  if (!copy_whole(from, to)) fs::remove(to);
}

}  // namespace

std::size_t copy_data_folder(const fs::path& from, const fs::path& to) try {
  const StorageConfig source{from};
  const StorageConfig target{to};
  if (!fs::exists(source.score_database()))
    throw InputError(fmt::format("{} is not a data folder: it has no scores.db", fs::absolute(from).string()));
  if (std::error_code ignored; fs::equivalent(from, to, ignored))
    throw InputError("a data folder cannot be its own backup");
  const auto lock = claim_folder(target);

  // Replays before the database, in case one is pruned meanwhile, and after it, so that each score has its whole proof.
  std::set<std::string> copied;
  copy_replays(source, target, copied);
  copy_or_remove(source.backlog(), target.backlog());
  fs::remove(draft_of(target.score_database()));
  Database(source.score_database(), Database::Access::read).copy_to(draft_of(target.score_database()));
  copy_replays(source, target, copied);

  Database::remove_logs(target.score_database());
  fs::rename(draft_of(target.score_database()), target.score_database());
  copy_whole(source.own_key(), target.own_key());
  copy_or_remove(source.bans(), target.bans());
  return copied.size();
} catch (const fs::filesystem_error& error) {
  throw InputError(
      fmt::format("cannot copy {} to {}: {}", error.path1().string(), to.string(), error.code().message()));
}

}  // namespace mazechase::server
