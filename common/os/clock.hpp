#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace mazechase::os {

// For deadlines. It never jumps.
inline std::chrono::steady_clock::time_point now() { return std::chrono::steady_clock::now(); }

std::int64_t seconds_since_1970();

// Seconds since 1970 through a strftime pattern, in this machine's time zone. A time that no calendar holds gives "?".
std::string local_time(std::int64_t seconds, const char* pattern);

}  // namespace mazechase::os
