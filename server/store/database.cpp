#include "server/store/database.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include "common/base/input_error.hpp"

namespace mazechase::server {

std::int64_t Database::Row::number(int column) const { return sqlite3_column_int64(statement_, column); }

std::string Database::Row::text(int column) const {
  const auto* const bytes = reinterpret_cast<const char*>(sqlite3_column_text(statement_, column));
  return bytes == nullptr ? std::string() : std::string(bytes, sqlite3_column_bytes(statement_, column));
}

Database::Database(const std::filesystem::path& path) : name_(path.string()), handle_(nullptr, sqlite3_close) {
  constexpr int kBusyMilliseconds = 1000;
  sqlite3* opened = nullptr;
  const int result = sqlite3_open(path.c_str(), &opened);
  handle_.reset(opened);
  check(result);
  sqlite3_busy_timeout(opened, kBusyMilliseconds);
}

void Database::check(int result) const {
  if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE) return;
  throw InputError(fmt::format("{}: {}", name_, sqlite3_errmsg(handle_.get())));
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
