// Sentences for people, kept apart from their values until the reader's language is known.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>

namespace mazechase {

// An entry of the catalogues. Its values go into its {placeholders}, in the order in which the English has them.
struct Term {
  const char* english = "";
  const char* context = nullptr;
  const char* plural = nullptr;  // then the first value is {count}, wherever that stands

  [[nodiscard]] constexpr bool empty() const { return *english == '\0'; }
};

// These mark a literal for the catalogues. A context tells equal words apart, and tells a translator what they are.
constexpr Term term(const char* english) { return {english}; }
constexpr Term term_in(const char* context, const char* english) { return {english, context}; }

class Translator {
 public:
  virtual ~Translator() = default;

  // In the form that suits `count`, if it has a plural. Null if there is no translation.
  [[nodiscard]] virtual const char* find(const Term& term, std::int64_t count) const = 0;
};

class Message {
 public:
  Message();
  // Text that no language changes, such as a name. A literal does not convert, since it belongs in the catalogues.
  Message(std::string verbatim);
  Message(std::string_view verbatim);
  // An amount, which is written as the language groups digits. A port or a line's number is better passed as text.
  template <std::integral Number>
  requires(!std::same_as<Number, char> && !std::same_as<Number, bool>) Message(Number amount)
      : Message(of_amount(static_cast<std::int64_t>(amount))) {}
  Message(const Term& term, std::initializer_list<Message> values = {});
  Message(const Term& term, const Message* first_value, std::size_t values);

  // Not inline, because the page would hold a copy for each sentence.
  Message(const Message& other);
  Message& operator=(const Message& other);
  ~Message();

  // A translation that is missing, or that asks for a value that there is not, gives way to the English.
  [[nodiscard]] std::string in(const Translator& translator) const;
  [[nodiscard]] std::string english() const;
  [[nodiscard]] bool empty() const { return !parts_; }
  bool operator==(const Message& other) const { return english() == other.english(); }

 private:
  struct Parts;

  static Message of_amount(std::int64_t amount);

  std::shared_ptr<const Parts> parts_;
};

// A literal that does not compile unless it has that many placeholders.
template <std::size_t Values>
struct Pattern {
  consteval Pattern(const char* literal) : english(literal) {
    std::size_t placeholders = 0;
    for (const char letter : std::string_view(literal)) placeholders += letter == '{' ? 1 : 0;
    if (placeholders != Values) give_one_value_for_each_placeholder();
  }

  static void give_one_value_for_each_placeholder() {}

  const char* english;
};

template <class... Values>
Message msg(Pattern<sizeof...(Values)> pattern, const Values&... values) {
  return {Term{pattern.english}, {Message(values)...}};
}

template <class... Values>
Message msg_in(const char* context, Pattern<sizeof...(Values)> pattern, const Values&... values) {
  return {Term{pattern.english, context}, {Message(values)...}};
}

template <class... Values>
Message msg_n(const char* one, Pattern<sizeof...(Values) + 1> many, std::integral auto count, const Values&... values) {
  return {Term{one, nullptr, many.english}, {Message(count), Message(values)...}};
}

// Not every language puts a space between them. Either may be empty.
Message sentences(const Message& first, const Message& second);

}  // namespace mazechase
