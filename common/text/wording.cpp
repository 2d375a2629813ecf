#include "common/text/wording.hpp"

#include <fmt/format.h>

#include <array>

namespace mazechase::text {

std::string with_commas(std::int64_t number) { return fmt::format("{}", fmt::group_digits(number)); }

std::string counted(std::int64_t number, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", number, number == 1 ? one : many);
}

std::string ordinal(std::int64_t number) {
  constexpr std::array kEndings{"th", "st", "nd", "rd"};
  const bool is_a_teen = number / 10 % 10 == 1;
  const auto last_digit = static_cast<std::size_t>(number % 10);
  return fmt::format("{}{}", number, kEndings[is_a_teen || last_digit >= kEndings.size() ? 0 : last_digit]);
}

std::string capitalised(std::string_view word) {
  std::string text(word);
  if (!text.empty() && text[0] >= 'a' && text[0] <= 'z') text[0] = static_cast<char>(text[0] - 'a' + 'A');
  return text;
}

}  // namespace mazechase::text
