// What the database has yet to be told. While it is locked, damaged or out of space, that waits in a file.
#pragma once

#include <deque>

#include "server/store/score_database.hpp"

namespace mazechase::server {

struct Entry {
  ReplayRow replay;  // its lock is set from `password`, once the salt is known
  std::string password;
  bool has_ended = false;
  std::vector<Score> scores;
  std::optional<CupOutcome> cup;
};

using Backlog = std::deque<Entry>;

inline constexpr std::size_t kMaxBacklog = 4096;

// Both throw InputError. Passwords are not saved, and a file that is not there is an empty backlog.
Backlog load_backlog(const std::filesystem::path& path);
void save_backlog(const std::filesystem::path& path, const Backlog& backlog);

}  // namespace mazechase::server
