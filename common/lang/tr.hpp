// Text in the reader's language, for what is shown at once. What is kept, logged or thrown is a Message instead.
#pragma once

#include <initializer_list>
#include <string>

#include "common/base/message.hpp"

namespace mazechase {

std::string translated(const Message& message);
std::string translated(const Term& term);

template <class... Values>
std::string tr(Pattern<sizeof...(Values)> pattern, const Values&... values) {
  return translated(msg(pattern, values...));
}

template <class... Values>
std::string tr_in(const char* context, Pattern<sizeof...(Values)> pattern, const Values&... values) {
  return translated(msg_in(context, pattern, values...));
}

template <class... Values>
std::string tr_n(const char* one, Pattern<sizeof...(Values) + 1> many, std::integral auto count,
                 const Values&... values) {
  return translated(msg_n(one, many, count, values...));
}

// "12,400"
std::string amount(std::int64_t number);
std::string percentage(std::int64_t percent);
// From "2027-01-31", or "2027-01-31 20:15". Anything else stays as it is.
std::string date_in_words(std::string_view iso);
// `month` is from 1 to 12.
std::string month_in_words(int year, unsigned month);

// An error's cause, with a capital letter and a full stop.
std::string as_sentence(const Message& clause);
// Facts side by side, without those that are empty: "Versus · Plaza".
std::string dotted(std::initializer_list<std::string> facts);

}  // namespace mazechase
