#pragma once

#include <cstdint>
#include <ctime>
#include <string>

namespace mazechase::text {

// Through a strftime pattern.
std::string calendar_time(const std::tm& parts, const char* pattern);
// The same for seconds since 1970. A time that no calendar holds gives "?".
std::string utc_time(std::int64_t seconds, const char* pattern);

// "3:07"
std::string minutes_and_seconds(std::int64_t seconds);

}  // namespace mazechase::text
