#pragma once

#include <cstdint>
#include <string>

namespace mazechase::text {

// Seconds since 1970 through a strftime pattern. A time that no calendar holds gives "?".
std::string utc_time(std::int64_t seconds, const char* pattern);
std::string local_time(std::int64_t seconds, const char* pattern);

// "3:07"
std::string minutes_and_seconds(std::int64_t seconds);

}  // namespace mazechase::text
