#include "common/lang/tr.hpp"

#include <array>
#include <vector>

#include "common/base/ranges.hpp"
#include "common/lang/language.hpp"
#include "common/text/text.hpp"

namespace mazechase {

std::string translated(const Message& message) { return message.in(lang::current()); }

std::string translated(const Term& term) { return translated(Message(term)); }

std::string amount(std::int64_t number) { return translated(Message(number)); }

std::string percentage(std::int64_t percent) { return tr("{percent}%", percent); }

std::string date_in_words(std::string_view iso) {
  const std::vector<std::string> parts = text::split(iso, "- ");
  if (parts.size() < 3) return std::string(iso);
  const std::string day = tr_in("a date, in digits", "{year}-{month}-{day}", parts[0], parts[1], parts[2]);
  return parts.size() == 3 ? day : tr_in("a date and a time of day", "{date} {time}", day, parts[3]);
}

std::string month_in_words(int year, unsigned month) {
  constexpr std::array kMonths{term("January {year}"), term("February {year}"), term("March {year}"),
                               term("April {year}"),   term("May {year}"),      term("June {year}"),
                               term("July {year}"),    term("August {year}"),   term("September {year}"),
                               term("October {year}"), term("November {year}"), term("December {year}")};
  return translated(Message(kMonths.at(month - 1), {std::to_string(year)}));
}

std::string as_sentence(const Message& clause) {
  constexpr std::array<std::string_view, 5> kEndings{".", "!", "?", "。", "！"};
  std::string words = text::clean_sentence(translated(clause));
  // A file's name keeps its spelling.
  if (words.find(' ') < words.find_first_of("./:")) words = text::capitalised(words);
  if (ranges::any_of(kEndings, [&](std::string_view ending) { return words.ends_with(ending); })) return words;
  return tr_in("the full stop after an error's cause", "{cause}.", words);
}

std::string dotted(std::initializer_list<std::string> facts) {
  std::string line;
  for (const std::string& fact : facts) {
    if (!fact.empty()) line.append(line.empty() ? "" : " · ").append(fact);
  }
  return line;
}

}  // namespace mazechase
