#include "common/text/times.hpp"

#include <fmt/format.h>

#include <array>
#include <ctime>

namespace mazechase::text {
namespace {

std::string format_time(std::int64_t seconds, const char* pattern, std::tm* (*split)(const std::time_t*, std::tm*)) {
  const auto time = static_cast<std::time_t>(seconds);
  std::tm parts{};
  std::array<char, 96> text{};
  if (split(&time, &parts) == nullptr || std::strftime(text.data(), text.size(), pattern, &parts) == 0) return "?";
  return text.data();
}

}  // namespace

std::string utc_time(std::int64_t seconds, const char* pattern) { return format_time(seconds, pattern, gmtime_r); }
std::string local_time(std::int64_t seconds, const char* pattern) { return format_time(seconds, pattern, localtime_r); }

std::string minutes_and_seconds(std::int64_t seconds) { return fmt::format("{}:{:02}", seconds / 60, seconds % 60); }

}  // namespace mazechase::text
