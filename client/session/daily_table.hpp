// A server's table of one day's runs, as one player stands in it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazechase::view {

struct DailyTable {
  struct Run {
    std::string name;
    std::uint32_t score = 0;
    std::string player;
    std::string replay;
  };

  // From the answer of /api/daily. Nothing for what is no such answer.
  static std::optional<DailyTable> read(std::string_view json);

  // As the server does, which may not have got to it yet: a player is listed once, behind those who tied earlier.
  void enter(const Run& run);
  // From 0. For a player who has not run, the size of the table.
  [[nodiscard]] std::size_t place_of(const std::string& player) const;
  // Null for the leader, and while nobody has run.
  [[nodiscard]] const Run* just_above(const std::string& player) const;

  std::vector<Run> runs;  // best first
};

}  // namespace mazechase::view
