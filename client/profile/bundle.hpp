// All of a player's files in one, to carry to another browser or computer. All throw InputError.
#pragma once

#include <map>
#include <string>
#include <string_view>

#include "client/profile/profile.hpp"

namespace mazechase::view {

class Bundle {
 public:
  static constexpr std::string_view kEnding = ".export";
  static constexpr std::size_t kMaxBytes = std::size_t{256} << 20;

  // A browser adds ".txt" or " (1)" to a name.
  static bool is_named_like_one(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1).find(kEnding) != std::string_view::npos;
  }

  static Bundle of(Profile& profile);
  // It checks all that it holds, so that a damaged one changes nothing.
  static Bundle read(std::string_view bytes, const std::string& name);

  [[nodiscard]] std::string bytes() const;
  [[nodiscard]] int count_in(std::string_view folder) const;

  // Scores, mazes, replays and servers join those that are there, and none is replaced. The settings, and what servers
  // know the player by, become the bundle's. Doing it twice does no more than doing it once.
  void add_to(Profile& profile, Settings& settings) const;

 private:
  std::map<std::string, std::string> files_;  // by their names in a Storage
};

}  // namespace mazechase::view
