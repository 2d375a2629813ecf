// Who may open each locked replay, kept beside the database so that losing that takes no replay from its players. It is
// not in the replay itself, which is passed around, because a digest lets a weak password be guessed at leisure.
#pragma once

#include <filesystem>
#include <optional>

#include "server/store/score_database.hpp"

namespace mazechase::server {

// A file for each replay, under its name, and one for the salt of their digests. All throw InputError.
class LockFiles {
 public:
  explicit LockFiles(std::filesystem::path folder);

  // Nothing in a new folder, until there is a database to take it from.
  [[nodiscard]] const std::optional<wire::Salt>& salt() const { return salt_; }
  void set_salt(const wire::Salt& salt);

  [[nodiscard]] std::optional<Lock> read(const std::string& replay) const;
  void write(const std::string& replay, const Lock& lock);
  void remove(const std::string& replay) const;

 private:
  std::filesystem::path folder_;
  std::optional<wire::Salt> salt_;
};

}  // namespace mazechase::server
