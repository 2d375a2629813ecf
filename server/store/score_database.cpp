#include "server/store/score_database.hpp"

#include <fmt/format.h>

#include <limits>
#include "common/base/input_error.hpp"
#include "common/protocol/links/room_name.hpp"
#include "server/store/json.hpp"

namespace mazechase::server {
namespace {

// Entry n takes the schema from version n to n + 1. Add to the end; never change one that has been released.
constexpr std::array kMigrations{
    R"(
      CREATE TABLE salt (bytes TEXT NOT NULL);
      INSERT INTO salt VALUES (hex(randomblob(8)));
      CREATE TABLE replays (
        name TEXT PRIMARY KEY, room TEXT NOT NULL, rules TEXT NOT NULL, mode TEXT NOT NULL, maze TEXT NOT NULL,
        started INTEGER NOT NULL, ticks INTEGER NOT NULL, bytes INTEGER NOT NULL, finished INTEGER NOT NULL,
        lock TEXT NOT NULL) WITHOUT ROWID;
      CREATE INDEX replays_by_lock ON replays (lock) WHERE lock != '';
      CREATE TABLE scores (
        id INTEGER PRIMARY KEY, rules TEXT NOT NULL, mode TEXT NOT NULL, maze TEXT NOT NULL, lock TEXT NOT NULL,
        name TEXT NOT NULL, points INTEGER NOT NULL, replay TEXT NOT NULL REFERENCES replays (name));
      CREATE INDEX scores_by_table ON scores (lock, rules, mode, maze, points DESC);
      CREATE INDEX scores_by_replay ON scores (replay);
    )",
    R"(
      ALTER TABLE replays ADD COLUMN arrival INTEGER NOT NULL DEFAULT 0;
      CREATE INDEX replays_by_age ON replays (arrival, name);
      ALTER TABLE scores ADD COLUMN variant TEXT NOT NULL DEFAULT '';
    )",
    R"(
ALTER TABLE replays ADD COLUMN players TEXT NOT NULL DEFAULT '[]';
)",
    R"(
      ALTER TABLE scores ADD COLUMN player TEXT NOT NULL DEFAULT '';
      DROP INDEX scores_by_table;
      CREATE INDEX scores_by_table ON scores (lock, rules, mode, maze, variant, points DESC);
      CREATE INDEX daily_runs ON scores (maze, points DESC) WHERE player != '';
      CREATE TABLE cups (
        arrival INTEGER PRIMARY KEY, id TEXT NOT NULL, room TEXT NOT NULL, lock TEXT NOT NULL, started INTEGER NOT NULL,
        games INTEGER NOT NULL, standings TEXT NOT NULL, UNIQUE (id, lock));
    )",
};

constexpr const char* kExpendable = "name NOT IN (SELECT replay FROM scores)";
constexpr const char* kVisible = "(lock = '' OR ?2 OR (lock = ?1 AND room_key(room) = ?3))";
// A locked table is one room's, and an open one is everybody's.
constexpr const char* kScoresWithRooms =
    "(SELECT scores.*, replays.started, replays.room, iif(scores.lock = '', '', room_key(replays.room)) AS locked_room "
    "FROM scores LEFT JOIN replays ON replays.name = scores.replay)";

// Of two scores from kScoresWithRooms, called `this` and `that`.
constexpr const char* kSameTable =
    "(this.lock, this.rules, this.mode, this.maze, this.variant, this.locked_room) = "
    "(that.lock, that.rules, that.mode, that.maze, that.variant, that.locked_room)";

std::int64_t or_the_end(std::int64_t before) { return before > 0 ? before : std::numeric_limits<std::int64_t>::max(); }

std::string column_of(const std::vector<Finisher>& players) {
  return boost::json::serialize(boost::json::value_from(players));
}

std::vector<Finisher> players_in(const std::string& column) try {
  return boost::json::value_to<std::vector<Finisher>>(boost::json::parse(column));
} catch (const std::exception&) {
  return {};  // it was edited by hand, and the replay is still good
}

}  // namespace

ScoreDatabase::ScoreDatabase(const std::filesystem::path& path, Database::Access access) : database_(path, access) {
  if (const auto version = database_.number("PRAGMA user_version"); version > schema_version()) {
    throw InputError(fmt::format("{} has schema version {}, from a newer mazechase; this one knows version {}",
                                 path.string(), version, schema_version()));
  }
  database_.define("room_key", wire::room_key);
  if (access == Database::Access::write) migrate();
  database_.run("SELECT bytes FROM salt", {},
                [&](const Database::Row& row) { salt_ = wire::from_text<wire::Salt>(row.text(0)).value_or(salt_); });
}

void ScoreDatabase::migrate() {
  // The log stays at half a megabyte, which a nearly full disk has to spare.
  database_.script(
      "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON; PRAGMA cache_size = -512;"
      "PRAGMA wal_autocheckpoint = 128");
  const auto version = [&] { return database_.number("PRAGMA user_version"); };
  while (version() < schema_version()) {
    database_.transaction([&] {
      if (const auto from = version(); from < schema_version()) {
        database_.script(fmt::format("{} PRAGMA user_version = {}", kMigrations.at(from), from + 1));
      }
    });
  }
}

int ScoreDatabase::schema_version() { return kMigrations.size(); }

void ScoreDatabase::offer_salt(const wire::Salt& salt) {
  if (salt == salt_ ||
      database_.number("SELECT 1 FROM replays WHERE lock != '' AND lock != ? LIMIT 1", {kForAdminsOnly}) != 0)
    return;
  database_.run("UPDATE salt SET bytes = ?", {wire::as_text(salt)});
  salt_ = salt;
}

Lock ScoreDatabase::lock_for(std::string_view password) const {
  return password.empty() ? Lock() : wire::password_digest(password, salt_);
}

void ScoreDatabase::add_new_replay(const ReplayRow& replay) {
  add_replay(replay, database_.number("SELECT max(arrival) FROM replays") + 1);
}

void ScoreDatabase::add_found_replay(const ReplayRow& replay) {
  add_replay(replay, 0);
  database_.run(
      "UPDATE replays SET room = ?, rules = ?, mode = ?, maze = ?, started = ?, ticks = ?, finished = ? WHERE name = ? "
      "AND room = ''",
      {replay.room, replay.rules, replay.mode, replay.maze, replay.started, replay.ticks, std::int64_t{replay.finished},
       replay.name});
}

void ScoreDatabase::add_replay(const ReplayRow& replay, std::int64_t arrival) {
  database_.run("INSERT OR IGNORE INTO replays VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                {replay.name, replay.room, replay.rules, replay.mode, replay.maze, replay.started, replay.ticks,
                 replay.bytes, std::int64_t{replay.finished}, replay.lock, arrival, column_of(replay.players)});
}

void ScoreDatabase::finish_replay(const ReplayRow& replay, const std::vector<Score>& scores) {
  database_.transaction([&] {
    add_new_replay(replay);
    database_.run("UPDATE replays SET ticks = ?, bytes = ?, finished = ?, players = ? WHERE name = ?",
                  {replay.ticks, replay.bytes, std::int64_t{replay.finished}, column_of(replay.players), replay.name});
    if (scores.empty()) return;
    database_.run("DELETE FROM scores WHERE replay = ?", {replay.name});
    for (const Score& score : scores) {
      database_.run("INSERT INTO scores VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                    {replay.rules, replay.mode, replay.maze, replay.lock, score.name, std::int64_t{score.points},
                     replay.name, score.variant, score.player});
    }
    for (const Score& score : scores) drop_beaten_scores(replay, score);
  });
}

void ScoreDatabase::drop_beaten_scores(const ReplayRow& replay, const Score& score) {
  const bool is_a_daily_run = !score.player.empty();
  if (is_a_daily_run) {
    database_.run(
        "DELETE FROM scores WHERE id IN (SELECT id FROM scores WHERE player != '' AND maze = ? AND player = ? "
        "ORDER BY points DESC, id LIMIT -1 OFFSET 1)",
        {replay.maze, score.player});
    // Once a day is over, its table is as long as any other.
    database_.run(
        "DELETE FROM scores WHERE id IN (SELECT id FROM (SELECT id, row_number() OVER (PARTITION BY maze "
        "ORDER BY points DESC, id) AS place FROM scores WHERE player != '' AND maze < ?) WHERE place > ?)",
        {replay.maze, std::int64_t{kScoresPerTable}});
  }
  // A private game neither shows in a public table nor pushes anyone out of it, or out of another room's.
  const std::string drop_the_beaten = fmt::format(
      "DELETE FROM scores WHERE id IN (SELECT id FROM {} WHERE lock = ? AND rules = ? AND mode = ? AND maze = ? "
      "AND variant = ? AND locked_room = ? ORDER BY points DESC, id LIMIT -1 OFFSET ?)",
      kScoresWithRooms);
  database_.run(drop_the_beaten.c_str(), {replay.lock, replay.rules, replay.mode, replay.maze, score.variant,
                                          replay.lock.empty() ? "" : wire::room_key(replay.room),
                                          std::int64_t{is_a_daily_run ? kPlayersOfADay : kScoresPerTable}});
}

void ScoreDatabase::note_cup(const ReplayRow& game, const CupOutcome& cup) {
  database_.transaction([&] {
    database_.run("INSERT OR REPLACE INTO cups VALUES (NULL, ?, ?, ?, ?, ?, ?)",
                  {cup.id, game.room, game.lock, game.started, std::int64_t{cup.games}, column_of(cup.standings)});
    database_.run(
        "DELETE FROM cups WHERE arrival IN (SELECT arrival FROM cups ORDER BY arrival DESC LIMIT -1 OFFSET ?)",
        {std::int64_t{kMostCups}});
  });
}

void ScoreDatabase::set_size(const std::string& name, std::int64_t bytes) {
  database_.run("UPDATE replays SET bytes = ?1 WHERE name = ?2 AND bytes != ?1", {bytes, name});
}

void ScoreDatabase::forget_replay(const std::string& name) {
  database_.run("DELETE FROM replays WHERE name = ?1 AND NOT EXISTS (SELECT 1 FROM scores WHERE replay = ?1)", {name});
}

std::vector<ReplayRow> ScoreDatabase::select_replays(const std::string& clauses,
                                                     std::initializer_list<Database::Value> values) {
  std::vector<ReplayRow> rows;
  const std::string sql =
      "SELECT name, room, rules, mode, maze, started, ticks, bytes, finished, lock, players FROM replays WHERE " +
      clauses;
  database_.run(sql.c_str(), values, [&](const Database::Row& row) {
    rows.push_back({row.text(0), row.text(1), row.text(2), row.text(3), row.text(4), row.number(5), row.number(6),
                    row.number(7), row.number(8) != 0, row.text(9), players_in(row.text(10))});
  });
  return rows;
}

std::vector<ReplayRow> ScoreDatabase::replays(const Viewer& viewer, int limit, std::string_view before) {
  // A name that is not listed, or no longer, is placed among the others by the time that it begins with.
  const bool is_listed = replay(before, viewer).has_value();
  const char* const is_older =
      is_listed ? "(arrival, name) < (SELECT arrival, name FROM replays WHERE name = ?4)" : "name < ?4";
  return select_replays(
      fmt::format("{} AND {} ORDER BY arrival DESC, name DESC LIMIT ?5", kVisible, is_older),
      {viewer.key, std::int64_t{viewer.admin}, viewer.room, before.empty() ? "\x7f" : before, std::int64_t{limit}});
}

std::optional<ReplayRow> ScoreDatabase::replay(std::string_view name, const Viewer& viewer) {
  const auto rows = select_replays(fmt::format("{} AND name = ?4", kVisible),
                                   {viewer.key, std::int64_t{viewer.admin}, viewer.room, name});
  return rows.empty() ? std::nullopt : std::optional(rows.front());
}

std::vector<ReplayRow> ScoreDatabase::expendable_replays(int limit) {
  return select_replays(fmt::format("{} ORDER BY arrival, name LIMIT ?", kExpendable), {std::int64_t{limit}});
}

std::vector<ReplayRow> ScoreDatabase::replays_after(std::string_view name, int limit) {
  return select_replays("name > ? ORDER BY name LIMIT ?", {name, std::int64_t{limit}});
}

std::vector<ScoreRow> ScoreDatabase::select_scores(const std::string& clauses,
                                                   std::initializer_list<Database::Value> values) {
  std::vector<ScoreRow> rows;
  const std::string sql = fmt::format(
      "SELECT rules, mode, maze, name, points, replay, started, variant, lock, locked_room, player, id FROM {} AS this "
      "WHERE {}",
      kScoresWithRooms, clauses);
  database_.run(sql.c_str(), values, [&](const Database::Row& row) {
    rows.push_back({row.text(0), row.text(1), row.text(2), row.text(3), row.number(4), row.text(5), row.number(6),
                    row.text(7), row.text(8), row.text(9), row.text(10), row.number(11)});
  });
  return rows;
}

std::vector<ScoreRow> ScoreDatabase::scores(const Viewer& viewer) {
  return select_scores(
      fmt::format("{} ORDER BY rules, mode, maze, variant, lock, locked_room, points DESC, id", kVisible),
      {viewer.key, std::int64_t{viewer.admin}, viewer.room});
}

std::vector<ScoreRow> ScoreDatabase::records(const Viewer& viewer, int limit, std::int64_t before) {
  const std::string is_beaten = fmt::format(
      "EXISTS (SELECT 1 FROM {} AS that WHERE {} AND that.points >= this.points AND "
      "(that.points > this.points OR that.id < this.id))",
      kScoresWithRooms, kSameTable);
  return select_scores(fmt::format("id < ?4 AND {} AND NOT {} ORDER BY id DESC LIMIT ?5", kVisible, is_beaten),
                       {viewer.key, std::int64_t{viewer.admin}, viewer.room, or_the_end(before), std::int64_t{limit}});
}

std::vector<ScoreRow> ScoreDatabase::table_with(std::int64_t score, const Viewer& viewer) {
  const std::vector<ScoreRow> found = select_scores(fmt::format("{} AND id = ?4", kVisible),
                                                    {viewer.key, std::int64_t{viewer.admin}, viewer.room, score});
  if (found.empty()) return {};
  const ScoreRow& one = found.front();
  return select_scores("(lock, rules, mode, maze, variant, locked_room) = (?, ?, ?, ?, ?, ?) ORDER BY points DESC, id",
                       {one.lock, one.rules, one.mode, one.maze, one.variant, one.locked_room});
}

std::vector<ScoreRow> ScoreDatabase::daily_runs(std::string_view maze) {
  return select_scores("player != '' AND maze = ? ORDER BY points DESC, id", {maze});
}

std::vector<CupRow> ScoreDatabase::cups(const Viewer& viewer, int limit, std::int64_t before) {
  std::vector<CupRow> rows;
  const std::string sql = fmt::format(
      "SELECT room, started, id, games, standings, arrival FROM cups WHERE arrival < ?4 AND {} ORDER BY arrival DESC "
      "LIMIT ?5",
      kVisible);
  database_.run(sql.c_str(),
                {viewer.key, std::int64_t{viewer.admin}, viewer.room, or_the_end(before), std::int64_t{limit}},
                [&](const Database::Row& row) {
                  rows.push_back({row.text(0),
                                  row.number(1),
                                  {row.text(2), static_cast<int>(row.number(3)), players_in(row.text(4))},
                                  row.number(5)});
                });
  return rows;
}

std::int64_t ScoreDatabase::total_bytes() { return database_.number("SELECT sum(bytes) FROM replays"); }

std::int64_t ScoreDatabase::bytes_on_disk() {
  constexpr std::int64_t kBlockBytes = 4096;
  return database_.number("SELECT sum((bytes + ?1 - 1) / ?1 + (lock != '')) * ?1 FROM replays", {kBlockBytes});
}

}  // namespace mazechase::server
