#include "common/maze/daily.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <optional>

#include "common/maze/generator.hpp"

namespace mazechase::maze {
namespace {

namespace chrono = std::chrono;

constexpr std::string_view kForm = "daily-0000-00-00";
constexpr std::int64_t kLastDay = 2'932'896;  // 9999-12-31

// The date in a name, as the number YYYYMMDD.
std::optional<int> digits_of(std::string_view name) {
  if (name.size() != kForm.size()) return std::nullopt;
  int number = 0;
  for (std::size_t i = 0; i < kForm.size(); ++i) {
    const bool is_digit = name[i] >= '0' && name[i] <= '9';
    if (kForm[i] == '0' ? !is_digit : name[i] != kForm[i]) return std::nullopt;
    if (is_digit) number = number * 10 + (name[i] - '0');
  }
  return number;
}

chrono::year_month_day date_in(int digits) {
  return chrono::year{digits / 10'000} / (digits / 100 % 100) / (digits % 100);
}

}  // namespace

std::string daily_name(std::int64_t seconds) {
  const chrono::year_month_day date{
      chrono::sys_days{chrono::days{std::clamp<std::int64_t>(seconds / kSecondsPerDay, 0, kLastDay)}}};
  return fmt::format("daily-{}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                     static_cast<unsigned>(date.day()));
}

bool is_daily_name(std::string_view name) {
  const auto digits = digits_of(name);
  return digits && date_in(*digits).ok() && date_in(*digits).year() >= chrono::year{1970};
}

std::string date_of(std::string_view name) { return std::string(name.substr(kForm.find('0'))); }

int day_of(std::string_view name) {
  return static_cast<int>(chrono::sys_days(date_in(digits_of(name).value())).time_since_epoch().count());
}

// Scores are kept by this name, so a change to these sizes or to the generator must leave these grids as they are.
std::string daily_grid(std::string_view name) {
  const int digits = digits_of(name).value();
  return generate_maze(digits, 26 + digits % 3 * 2, 23 + digits % 4 * 2);
}

}  // namespace mazechase::maze
