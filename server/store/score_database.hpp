// scores.db: the best scores, and the list of replays that prove them. One ScoreDatabase belongs to one thread.
#pragma once

#include <optional>
#include <vector>

#include "common/link/crypto.hpp"
#include "server/core/ports.hpp"
#include "server/store/database.hpp"

namespace mazechase::server {

// Guards what was played in a locked room: a digest of the room's password, or empty.
using Lock = std::string;
// For a locked replay whose password is not known. No password has this digest.
inline constexpr const char* kForAdminsOnly = "unknown";

struct ReplayRow {
  std::string name;
  std::string room;
  std::string rules;
  std::string mode;
  std::string maze;
  std::int64_t started = 0;
  std::int64_t ticks = 0;
  std::int64_t bytes = 0;
  bool finished = false;
  Lock lock;
  std::vector<Finisher> players;  // none for a match from before results were kept
};

struct ScoreRow {
  std::string rules;
  std::string mode;
  std::string maze;
  std::string name;
  std::int64_t points = 0;
  std::string replay;
  std::int64_t started = 0;
  std::string variant;
  Lock lock;
  std::string locked_room;  // its wire::room_key(), since a lock's tables are one room's
  std::string player;       // as in Score
  std::int64_t id = 0;
};

struct CupRow {
  std::string room;
  std::int64_t started = 0;  // its latest game
  CupOutcome outcome;
  std::int64_t arrival = 0;
};

// Who is asking. Everyone sees what has no lock.
struct Viewer {
  bool admin = false;
  Lock key;
  std::string room;  // the wire::room_key() of the one room that the key opens
};

class ScoreDatabase {
 public:
  static constexpr int kScoresPerTable = 10;
  // While a day is the latest, so that everyone is told their place.
  static constexpr int kPlayersOfADay = 1000;
  static constexpr int kMostCups = 10'000;

  // Creates or migrates the file. Throws InputError if it is damaged, or from a newer mazechase.
  // One that is only read is taken as it is.
  explicit ScoreDatabase(const std::filesystem::path& path, Database::Access access = Database::Access::write);

  static int schema_version();

  [[nodiscard]] const wire::Salt& salt() const { return salt_; }
  // Only while no digest has been made with its own.
  void offer_salt(const wire::Salt& salt);
  [[nodiscard]] Lock lock_for(std::string_view password) const;

  bool has_lock(const Lock& lock) {
    return database_.number("SELECT 1 FROM replays WHERE lock = ? AND lock != '' LIMIT 1", {lock}) != 0;
  }

  bool has_records_of(const Viewer& viewer) {
    return database_.number("SELECT 1 FROM replays WHERE lock = ? AND lock != '' AND room_key(room) = ? LIMIT 1",
                            {viewer.key, viewer.room}) != 0;
  }
  [[nodiscard]] bool has_moved() const { return database_.has_moved(); }
  void empty_log() { database_.empty_log(); }

  // It is the newest, whatever the clock says. A row that is already there is kept.
  void add_new_replay(const ReplayRow& replay);
  // One that was found in the folder is older than all those. A row that is there gets what it lacks.
  void add_found_replay(const ReplayRow& replay);
  // Doing it twice does no more than doing it once.
  void finish_replay(const ReplayRow& replay, const std::vector<Score>& scores);
  // In place of what was noted after that cup's earlier games.
  void note_cup(const ReplayRow& game, const CupOutcome& cup);
  void set_size(const std::string& name, std::int64_t bytes);
  // A replay that proves a score stays listed, in case its file comes back.
  void forget_replay(const std::string& name);

  // Newest first. `before` is a name, for the next page.
  std::vector<ReplayRow> replays(const Viewer& viewer, int limit, std::string_view before = {});
  std::optional<ReplayRow> replay(std::string_view name, const Viewer& viewer);
  std::vector<ScoreRow> scores(const Viewer& viewer);
  // The best of each table, the latest to be set first. `before` is an id, for the next page, or 0.
  std::vector<ScoreRow> records(const Viewer& viewer, int limit, std::int64_t before = 0);
  // The table that has the score with that id, best first.
  std::vector<ScoreRow> table_with(std::int64_t score, const Viewer& viewer);
  // The daily runs on that maze, best first.
  std::vector<ScoreRow> daily_runs(std::string_view maze);
  // The latest first. `before` is an arrival, or 0.
  std::vector<CupRow> cups(const Viewer& viewer, int limit, std::int64_t before = 0);

  // Oldest first, leaving out those that prove a score.
  std::vector<ReplayRow> expendable_replays(int limit);
  std::vector<ReplayRow> replays_after(std::string_view name, int limit);
  std::int64_t total_bytes();
  // The same, with each file in whole blocks of a disk.
  std::int64_t bytes_on_disk();

  void transaction(const std::function<void()>& work) { database_.transaction(work); }

 private:
  void migrate();
  void add_replay(const ReplayRow& replay, std::int64_t arrival);
  std::vector<ReplayRow> select_replays(const std::string& clauses, std::initializer_list<Database::Value> values);

  std::vector<ScoreRow> select_scores(const std::string& clauses, std::initializer_list<Database::Value> values);
  void drop_beaten_scores(const ReplayRow& replay, const Score& score);

  Database database_;
  wire::Salt salt_{};
};

}  // namespace mazechase::server
