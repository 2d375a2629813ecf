// Today's maze: one for each date, the same on every machine.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace mazechase::maze {

// "daily-2027-01-31", for the UTC date of a time in seconds since 1970.
std::string daily_name(std::int64_t seconds);

// Whether it is such a name, of a real date from 1970 to 9999.
bool is_daily_name(std::string_view name);

// The grid of the maze with that name, which is_daily_name() accepts.
std::string daily_grid(std::string_view name);

}  // namespace mazechase::maze
