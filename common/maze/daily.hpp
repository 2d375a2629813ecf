// Today's maze: one for each date, the same on every machine.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace mazechase::maze {

inline constexpr std::string_view kDailyMode = "rush";
inline constexpr std::string_view kDailyRules = "party";
inline constexpr std::int64_t kSecondsPerDay = std::int64_t{24} * 60 * 60;

// "daily-2027-01-31", for the UTC date of a time in seconds since 1970.
std::string daily_name(std::int64_t seconds);

// Whether it is such a name, of a real date from 1970 to 9999.
bool is_daily_name(std::string_view name);

// These two take a name that is_daily_name() accepts. "2027-01-31", and that date as days since 1970.
std::string date_of(std::string_view name);
int day_of(std::string_view name);
inline std::string name_of_day(int day) { return daily_name(day * kSecondsPerDay); }

// The grid of the maze with that name, which is_daily_name() accepts.
std::string daily_grid(std::string_view name);

}  // namespace mazechase::maze
