// Today's maze in the menu: how it stands, the way into it, and the days before.
#pragma once

#include <string>

#include "client/profile/daily_record.hpp"
#include "client/shell/screen.hpp"

namespace mazechase::view {

int today_of(const Platform& platform);
// On the server that the game came from, if there is one.
Destination todays_run(const Platform& platform);
Destination todays_run_on_this_device();

// "12,400 · 3 days in a row", or the twist while there is no score.
std::string state_of_today(DailyRecord& record, int today);
// Its medal, or else its stars.
void draw_grade(Canvas& canvas, Box box, const DailyRecord::Grade& grade);

}  // namespace mazechase::view
