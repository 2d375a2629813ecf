#pragma once

#include <string>
#include <vector>

#include "common/base/ranges.hpp"

namespace mazechase::server {

// The matches won in one room. It goes by name, so that wins outlast a seat: bots are seated anew for each match, and
// a player may leave and come back.
class WinTally {
 public:
  [[nodiscard]] std::uint32_t of(const std::string& name) const {
    const auto winner = ranges::find(winners_, name, &Winner::name);
    return winner == winners_.end() ? 0 : winner->wins;
  }

  void add_win(const std::string& name) { set(name, of(name) + 1); }

  void rename(const std::string& from, const std::string& to) {
    const std::uint32_t wins = of(from);
    set(from, 0);
    set(to, of(to) + wins);
  }

 private:
  static constexpr std::size_t kMostWinners = 32;

  struct Winner {
    std::string name;
    std::uint32_t wins = 0;
  };

  void set(const std::string& name, std::uint32_t wins) {
    std::erase_if(winners_, [&](const Winner& winner) { return winner.name == name; });
    if (wins > 0) winners_.push_back({name, wins});
    if (winners_.size() > kMostWinners) winners_.erase(winners_.begin());
  }

  std::vector<Winner> winners_;  // the latest last
};

}  // namespace mazechase::server
