#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace mazechase::server {

// The matches won in one room. It goes by name, so that wins outlast a seat: bots are seated anew for each match, and
// a player may leave and come back.
class WinTally {
 public:
  [[nodiscard]] std::uint32_t of(const std::string& name) const {
    const auto winner = wins_.find(name);
    return winner == wins_.end() ? 0 : winner->second;
  }

  void add_win(const std::string& name) { ++wins_[name]; }

  void rename(const std::string& from, const std::string& to) {
    if (const auto winner = wins_.extract(from)) wins_[to] += winner.mapped();
  }

 private:
  std::map<std::string, std::uint32_t> wins_;  // it gains at most one name for each match that is played to its end
};

}  // namespace mazechase::server
