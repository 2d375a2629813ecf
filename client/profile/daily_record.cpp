#include "client/profile/daily_record.hpp"

#include "common/maze/built_in.hpp"
#include "common/maze/daily.hpp"
#include "common/maze/daily_twists.hpp"

namespace mazechase::view {

DailyRecord::DailyRecord(const std::vector<BestScore>& scores) {
  constexpr std::int64_t kGraceSeconds = 3600;  // for a clock that is ahead of the server's
  for (const BestScore& score : scores) {
    const BestScore::Table& table = score.table;
    if (table.mode != maze::kDailyMode || table.rules != maze::kDailyRules || !maze::is_daily_name(table.maze))
      continue;
    const maze::DailyTwist* const twist = maze::twist_of_day(table.maze);
    const bool had_its_twist = twist != nullptr && table.variant == twist->name;
    const int day = maze::day_of(table.maze);
    // Neither a team's run, nor a race on an old maze, keeps a streak alive.
    const bool is_of_its_day = score.when < (day + 1) * maze::kSecondsPerDay + kGraceSeconds;
    if ((!had_its_twist && !table.variant.empty()) || !is_of_its_day) continue;
    if (Day& best = days_[day]; score.points > best.points) best = {score.points, had_its_twist};
  }
}

int DailyRecord::streak(int today) const {
  int days = 0;
  for (int day = has(today) ? today : today - 1; has(day); --day) ++days;
  return days;
}

std::optional<DailyRecord::Grade> DailyRecord::grade_on(int day) {
  if (!has(day)) return std::nullopt;
  Day& best = days_.at(day);
  if (!best.grade) {
    const std::string name = maze::name_of_day(day);
    const sim::Setup setup =
        best.had_its_twist ? maze::daily_setup(name) : maze::built_in_setup(maze::kDailyRules, maze::kDailyMode, name);
    const maze::Medals medals = maze::medals_for(setup, 1).value();
    best.grade = {best.points, medals.stars_for(best.points), medals.earned_by(best.points)};
  }
  return best.grade;
}

}  // namespace mazechase::view
