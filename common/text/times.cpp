#include "common/text/times.hpp"

#include <fmt/chrono.h>

#include <array>

namespace mazechase::text {

std::string calendar_time(const std::tm& parts, const char* pattern) {
  std::array<char, 96> text{};
  return std::strftime(text.data(), text.size(), pattern, &parts) > 0 ? text.data() : "?";
}

std::string utc_time(std::int64_t seconds, const char* pattern) try {
  return calendar_time(fmt::gmtime(static_cast<std::time_t>(seconds)), pattern);
} catch (const fmt::format_error&) {
  return "?";
}

std::string minutes_and_seconds(std::int64_t seconds) { return fmt::format("{}:{:02}", seconds / 60, seconds % 60); }

}  // namespace mazechase::text
