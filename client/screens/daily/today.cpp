#include "client/screens/daily/today.hpp"

#include <fmt/format.h>

#include "client/art/figures.hpp"
#include "client/match/hud/readouts.hpp"
#include "client/ui/drawing/icons.hpp"
#include "common/maze/built_in.hpp"
#include "common/maze/daily.hpp"
#include "common/maze/daily_twists.hpp"
#include "common/protocol/words/meanings.hpp"

namespace mazechase::view {

int today_of(const Platform& platform) { return maze::day_of(maze::daily_name(platform.seconds_since_1970())); }

Destination todays_run_on_this_device() {
  return {.settings = {.mode = std::string(maze::kDailyMode), .maze = std::string(maze::kTodaysMaze)},
          .starts_at_once = true};
}

Destination todays_run(const Platform& platform) {
  const Abilities can = platform.abilities();
  if (can.home.empty()) return todays_run_on_this_device();
  Destination destination = client::destination_of(wire::parse_address(can.home).web.daily_link());
  destination.password = can.home_password;
  return destination;
}

std::string state_of_today(DailyRecord& record, int today) {
  const maze::DailyTwist* const twist = maze::twist_of_day(maze::name_of_day(today));
  const std::optional<DailyRecord::Grade> grade = record.grade_on(today);
  const std::string state = grade              ? amount(grade->points)
                            : twist != nullptr ? tr("New: {twist}", wire::title_of_twist(twist->name))
                                               : tr("Not run yet");
  const int streak = record.streak(today);
  return streak > 1 || (streak == 1 && !grade)
             ? dotted({state, tr_n("{count} day in a row", "{count} days in a row", streak)})
             : state;
}

void draw_grade(Canvas& canvas, Box box, const DailyRecord::Grade& grade) {
  canvas.narrator().say(grade.medal ? title_of(*grade.medal) : tr_n("{count} star", "{count} stars", grade.stars), box);
  if (grade.medal) return draw_medal(canvas, box.centre(), std::min(box.w, box.h), *grade.medal);
  for (int star = 0; star < maze::kStars; ++star) {
    const Box cell = box.column(star, maze::kStars, 0);
    const bool is_earned = star < grade.stars;
    canvas.sprite({shapes::star, 0, is_earned ? Finish::solid : Finish::outline}, cell.centre(),
                  std::min(cell.w, cell.h), is_earned ? kSky : kDim);
  }
}

}  // namespace mazechase::view
