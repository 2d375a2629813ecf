// The daily runs among a player's best scores. Days count from 1970, in UTC.
#pragma once

#include <map>
#include <optional>

#include "client/profile/settings.hpp"
#include "common/maze/medals.hpp"

namespace mazechase::view {

class DailyRecord {
 public:
  struct Grade {
    std::uint32_t points = 0;
    int stars = 0;
    std::optional<maze::Medal> medal;
  };

  explicit DailyRecord(const std::vector<BestScore>& scores = {});

  [[nodiscard]] bool has(int day) const { return days_.contains(day); }
  [[nodiscard]] int first_day(int today) const { return days_.empty() ? today : std::min(days_.begin()->first, today); }
  // The days in a row that end today, or yesterday while today is still to be run.
  [[nodiscard]] int streak(int today) const;
  // Nothing for a day with no run. The first time it has to make that day's maze.
  std::optional<Grade> grade_on(int day);

 private:
  struct Day {
    std::uint32_t points = 0;
    bool had_its_twist = false;
    std::optional<Grade> grade;
  };

  std::map<int, Day> days_;
};

}  // namespace mazechase::view
