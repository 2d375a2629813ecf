// Keeps scores.db in line with the replay files, and their size within its limit. It works in short steps, so that
// whoever calls it can write live replays in between.
#pragma once

#include <set>

#include "server/store/backlog.hpp"
#include "server/store/lock_files.hpp"
#include "server/store/storage_config.hpp"

namespace mazechase::server {

class Catalogue {
 public:
  // Throws InputError for a database that is damaged or too new. One that is only locked or out of space is tried
  // later.
  explicit Catalogue(StorageConfig config);

  // Neither touches the database. end() throws InputError if too much is waiting.
  void begin(Entry entry);
  void end(Entry entry);

  // One step. True if there is more to do. If it throws, nothing is lost, and it can be called again later.
  bool tend();

  // Saves what is waiting, if that has changed, so that it outlasts this run.
  void park();

 private:
  void open();
  void settle_lock(Entry& entry);
  void enter(Entry& entry);
  void list_files();
  void take_stock_of_files();
  [[nodiscard]] ReplayRow row_from_file(const std::string& name, std::int64_t bytes) const;
  void take_stock_of_rows();
  bool prune(std::int64_t excess);
  [[nodiscard]] std::int64_t bytes_beyond_the_disk() const;

  StorageConfig config_;
  LockFiles locks_;
  std::unique_ptr<ScoreDatabase> records_;  // null while it cannot be opened
  Backlog backlog_;
  bool is_parked_ = true;            // the file has every ended match of the backlog
  std::set<std::string> unsettled_;  // replays that are being recorded, or whose end is in the backlog
  std::int64_t total_bytes_ = 0;

  // Taking stock: first of the files, then of the rows.
  bool must_list_files_ = false;
  std::vector<std::string> files_to_see_;
  std::optional<std::string> last_row_;
};

}  // namespace mazechase::server
