// A thin owner of SQLite's handles. Every failure throws InputError with the file's name.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <variant>

struct sqlite3;
struct sqlite3_stmt;

namespace mazechase::server {

class Database {
 public:
  using Value = std::variant<std::int64_t, std::string_view>;

  class Row {
   public:
    explicit Row(sqlite3_stmt* statement) : statement_(statement) {}
    [[nodiscard]] std::int64_t number(int column) const;
    [[nodiscard]] std::string text(int column) const;

   private:
    sqlite3_stmt* statement_;
  };

  explicit Database(const std::filesystem::path& path);

  // Several statements, with no values.
  void script(const std::string& sql);

  // One statement. Values only ever reach SQLite as bound parameters.
  void run(const char* sql, std::initializer_list<Value> values = {},
           const std::function<void(const Row&)>& each_row = {});

  // The first column of the first row, or 0.
  std::int64_t number(const char* sql, std::initializer_list<Value> values = {});

  // All of `work`, or none of it.
  void transaction(const std::function<void()>& work);

 private:
  void check(int result) const;

  std::string name_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

}  // namespace mazechase::server
