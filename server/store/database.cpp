#include "server/store/database.hpp"

#include <fmt/format.h>
#include <sqlite3.h>
#include "common/os/files.hpp"

namespace mazechase::server {

namespace {

void make_empty(const std::filesystem::path& path) try {
  os::write_atomically(path, "", os::Sync::no, os::Readers::owner);
} catch (const os::FileError& error) {
  throw DatabaseError(error.what(), error.may_pass());
}

}  // namespace

std::int64_t Database::Row::number(int column) const { return sqlite3_column_int64(statement_, column); }

std::string Database::Row::text(int column) const {
  const auto* const bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement_, column));
  return bytes == nullptr ? std::string() : std::string(bytes, sqlite3_column_bytes(statement_, column));
}

Database::Database(const std::filesystem::path& path, Access access)
    : name_(path.string()), handle_(nullptr, sqlite3_close) {
  // Short, because live replays are waiting to be written. The writer tries again later.
  constexpr int kBusyMilliseconds = 100;
  const int flags = access == Access::read ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE;
  // SQLite would let everyone read it, and gives its log the same rights.
  if (std::error_code ignored; access == Access::write && !std::filesystem::exists(path, ignored)) make_empty(path);
  sqlite3* opened = nullptr;
  const int result = sqlite3_open_v2(name_.c_str(), &opened, flags, nullptr);
  handle_.reset(opened);
  check(result);
  sqlite3_busy_timeout(opened, kBusyMilliseconds);
}

void Database::check(int result) const {
  if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) return;
  const bool is_damaged = result == SQLITE_CORRUPT || result == SQLITE_NOTADB;
  const bool may_pass =
      result == SQLITE_BUSY || result == SQLITE_FULL || result == SQLITE_IOERR || result == SQLITE_CANTOPEN;
  constexpr const char* kAdvice =
      ". Restore a backup, or move this file and its -wal and -shm away: the replays are then listed "
      "again, but the best scores are lost";
  throw DatabaseError(fmt::format("{}: {}{}", name_, sqlite3_errmsg(handle_.get()), is_damaged ? kAdvice : ""),
                      may_pass);
}

void Database::remove_logs(const std::filesystem::path& path) {
  std::error_code ignored;
  for (const char* ending : {"-wal", "-shm"}) std::filesystem::remove(path.string() + ending, ignored);
}

void Database::empty_log() { sqlite3_wal_checkpoint(handle_.get(), nullptr); }

bool Database::has_moved() const {
  int moved = 0;
  sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  return moved != 0;
}

void Database::define(const char* name, TextFunction function) {
  const auto call = [](sqlite3_context* context, int /*count*/, sqlite3_value** values) {
    const auto* const text = reinterpret_cast<const char*>(sqlite3_value_text(values[0]));
    const std::string result = reinterpret_cast<TextFunction>(sqlite3_user_data(context))(text != nullptr ? text : "");
    sqlite3_result_text(context, result.data(), static_cast<int>(result.size()), SQLITE_TRANSIENT);
  };
  check(sqlite3_create_function(handle_.get(), name, 1, SQLITE_UTF8 | SQLITE_DETERMINISTIC,
                                reinterpret_cast<void*>(function), call, nullptr, nullptr));
}

void Database::script(const std::string& sql) {
  check(sqlite3_exec(handle_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void Database::run(const char* sql, std::initializer_list<Value> values,
                   const std::function<void(const Row&)>& each_row) {
  sqlite3_stmt* statement = nullptr;
  check(sqlite3_prepare_v2(handle_.get(), sql, -1, &statement, nullptr));
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(statement, sqlite3_finalize);
  int place = 0;
  for (const Value& value : values) {
    if (const auto* text = std::get_if<std::string_view>(&value)) {
      // An empty view may have no data, which SQLite would take for NULL.
      check(sqlite3_bind_text(statement, ++place, text->empty() ? "" : text->data(), static_cast<int>(text->size()),
                              nullptr));
    } else {
      check(sqlite3_bind_int64(statement, ++place, std::get<std::int64_t>(value)));
    }
  }
  int result = SQLITE_ROW;
  while ((result = sqlite3_step(statement)) == SQLITE_ROW) {
    if (each_row) each_row(Row(statement));
  }
  check(result);
}

std::int64_t Database::number(const char* sql, std::initializer_list<Value> values) {
  std::int64_t found = 0;
  run(sql, values, [&](const Row& row) { found = row.number(0); });
  return found;
}

void Database::transaction(const std::function<void()>& work) {
  script("BEGIN IMMEDIATE");
  try {
    work();
    script("COMMIT");
  } catch (...) {
    sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

}  // namespace mazechase::server
