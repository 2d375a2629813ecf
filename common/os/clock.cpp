#include "common/os/clock.hpp"

#include <fmt/chrono.h>

#include <ctime>

#include "common/text/times.hpp"

namespace mazechase::os {

std::int64_t seconds_since_1970() { return std::time(nullptr); }

std::string local_time(std::int64_t seconds, const char* pattern) try {
  return text::calendar_time(fmt::localtime(static_cast<std::time_t>(seconds)), pattern);
} catch (const fmt::format_error&) {
  return "?";
}

}  // namespace mazechase::os
