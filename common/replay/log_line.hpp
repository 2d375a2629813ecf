#pragma once

#include <fmt/format.h>

#include <charconv>
#include <string>
#include <string_view>

#include "common/base/input_error.hpp"
#include "common/replay/recording.hpp"
#include "common/text/text.hpp"

namespace mazechase::replay {

inline constexpr std::array<std::string_view, 6> kActionWords{"up", "left", "down", "right", "join", "leave"};

// Takes one line of a text log apart, word by word. Throws InputError, without the line's number.
class LogLine {
 public:
  explicit LogLine(std::string_view text) : rest_(text) {
    skip_blanks();
    rest_ = rest_.substr(0, kLongestRead);
  }

  [[nodiscard]] bool at_end() const { return rest_.empty() || rest_.front() == ';'; }
  [[nodiscard]] bool at_number() const { return !at_end() && rest_.find_first_of("0123456789-+") == 0; }

  std::string word(std::string_view what) {
    if (at_end()) throw InputError(fmt::format("{} is missing", what));
    const std::string_view word = rest_.substr(0, std::min(rest_.find_first_of(" \t;"), rest_.find(kNoBreakSpace)));
    rest_.remove_prefix(word.size());
    skip_blanks();
    return text::lower_case(word);
  }

  std::int64_t number(std::string_view what, std::int64_t least, std::int64_t most) {
    const std::string digits = word(what);
    std::int64_t value = 0;
    const char* const end = digits.data() + digits.size();
    const auto result = std::from_chars(digits.data() + (digits.front() == '+' ? 1 : 0), end, value);
    if (result.ec != std::errc() || result.ptr != end || value < least || value > most) {
      throw InputError(fmt::format("{} must be a whole number from {} to {}, not '{}'", what, least, most, digits));
    }
    return value;
  }

  sim::Tick tick(std::int64_t least) {
    return {static_cast<std::uint32_t>(number("the tick", least, sim::kLastTick.count))};
  }
  sim::Seat seat() { return sim::seat_at(static_cast<int>(number("the seat", 0, sim::kMaxSeats - 1))); }

  // All that is left, a semicolon included: names may hold one.
  std::string_view raw_rest() { return text::trim(std::exchange(rest_, {})); }

  // All that is left before a comment, without quotes around it.
  std::string_view phrase(std::string_view what) {
    const bool quoted = rest_.starts_with('"') && rest_.find('"', 1) != std::string_view::npos;
    const std::string_view all = raw_rest();
    const std::string_view phrase =
        quoted ? all.substr(1, all.find('"', 1) - 1) : text::trim(all.substr(0, all.find(';')));
    if (phrase.empty()) throw InputError(fmt::format("{} is missing", what));
    return phrase;
  }

  void expect_end() {
    if (!at_end()) throw InputError(fmt::format("'{}' is one word too many", word({})));
  }

 private:
  // Only a comment, or a name that is cut anyway, can be longer.
  static constexpr std::size_t kLongestRead = 8192;
  static constexpr std::string_view kNoBreakSpace = "\xc2\xa0";

  void skip_blanks() {
    while ((rest_ = text::trim(rest_)).starts_with(kNoBreakSpace)) rest_.remove_prefix(kNoBreakSpace.size());
  }

  std::string_view rest_;
};

}  // namespace mazechase::replay
