#include "common/os/clock.hpp"

#include <ctime>

#include "common/text/times.hpp"

namespace mazechase::os {

std::int64_t seconds_since_1970() { return std::time(nullptr); }

std::string local_time(std::int64_t seconds, const char* pattern) {
  const auto time = static_cast<std::time_t>(seconds);
  std::tm parts{};
  return localtime_r(&time, &parts) != nullptr ? text::calendar_time(parts, pattern) : "?";
}

}  // namespace mazechase::os
