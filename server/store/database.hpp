// A thin owner of SQLite's handles. Every failure throws DatabaseError with the file's name.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <variant>

#include "common/base/input_error.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace mazechase::server {

class DatabaseError : public InputError {
 public:
  DatabaseError(const std::string& what, bool may_pass) : InputError(what), may_pass(may_pass) {}

  bool may_pass;  // as a lock does, or a full disk
};

class Database {
 public:
  enum class Access : bool { read, write };
  using Value = std::variant<std::int64_t, std::string_view>;

  class Row {
   public:
    explicit Row(sqlite3_stmt* statement) : statement_(statement) {}
    [[nodiscard]] std::int64_t number(int column) const;
    [[nodiscard]] std::string text(int column) const;

   private:
    sqlite3_stmt* statement_;
  };

  explicit Database(const std::filesystem::path& path, Access access = Access::write);

  // The files that SQLite keeps beside a database. Only for one that is gone, or about to be replaced.
  static void remove_logs(const std::filesystem::path& path);

  // Whether its file has been deleted, renamed or replaced since it was opened.
  [[nodiscard]] bool has_moved() const;

  // Into the file, as far as that can be done now.
  void empty_log();

  // As it is at one moment, whoever is writing. The other file must not exist.
  void copy_to(const std::filesystem::path& path) { run("VACUUM INTO ?", {path.string()}); }

  // Lets statements call NAME(text).
  using TextFunction = std::string (*)(std::string_view);
  void define(const char* name, TextFunction function);

  // Several statements, with no values.
  void script(const std::string& sql);

  // One statement. Values only ever reach SQLite as bound parameters.
  void run(const char* sql, std::initializer_list<Value> values = {},
           const std::function<void(const Row&)>& each_row = {});

  // The first column of the only row, or 0.
  std::int64_t number(const char* sql, std::initializer_list<Value> values = {});

  // All of `work`, or none of it.
  void transaction(const std::function<void()>& work);

 private:
  void check(int result) const;

  std::string name_;
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
};

}  // namespace mazechase::server
