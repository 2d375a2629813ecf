#include "common/base/message.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

namespace mazechase {

struct Message::Parts {
  std::string verbatim;
  std::optional<std::int64_t> amount;
  Term term;
  std::vector<Message> values;
};

namespace {

constexpr auto kNoBrace = std::string_view::npos;

class English final : public Translator {
  [[nodiscard]] const char* find(const Term& /*term*/, std::int64_t /*count*/) const override { return nullptr; }
};

// With their braces, and in the order of the values.
std::vector<std::string_view> placeholders_of(const Term& term) {
  constexpr std::string_view kCount = "{count}";
  const bool has_plural = term.plural != nullptr;
  const std::string_view pattern = has_plural ? term.plural : term.english;
  std::vector<std::string_view> placeholders;
  if (has_plural) placeholders.push_back(kCount);
  for (auto open = pattern.find('{'); open != kNoBrace; open = pattern.find('{', open + 1)) {
    const std::string_view placeholder = pattern.substr(open, pattern.find('}', open) + 1 - open);
    if (!has_plural || placeholder != kCount) placeholders.push_back(placeholder);
  }
  return placeholders;
}

// Nothing if it asks for a value that there is not. The values themselves are never searched for placeholders.
std::optional<std::string> filled(std::string_view pattern, const Term& term, std::span<const Message> values,
                                  const Translator& translator) {
  const std::vector<std::string_view> placeholders = placeholders_of(term);
  std::string text;
  for (auto open = pattern.find('{'); open != kNoBrace; open = pattern.find('{')) {
    const auto is_here = [&](std::string_view placeholder) { return pattern.substr(open).starts_with(placeholder); };
    const auto index = static_cast<std::size_t>(std::find_if(placeholders.begin(), placeholders.end(), is_here) -
                                                placeholders.begin());
    if (index >= std::min(placeholders.size(), values.size())) return std::nullopt;
    text.append(pattern.substr(0, open)).append(values[index].in(translator));
    pattern.remove_prefix(open + placeholders[index].size());
  }
  return text.append(pattern);
}

std::string grouped(std::string_view digits, const Translator& translator) {
  constexpr std::size_t kGroup = 3;
  // Spanish, for one, leaves four digits together.
  constexpr Term kShort = term_in("a number of four digits", "{thousands},{rest}");
  constexpr Term kLong = term_in("a number of five digits or more", "{thousands},{rest}");
  const Term& pattern = digits.size() == kGroup + 1 ? kShort : kLong;
  const std::size_t first = (digits.size() - 1) % kGroup + 1;
  std::string text(digits.substr(0, first));
  for (std::size_t next = first; next < digits.size(); next += kGroup)
    text = Message(pattern, {text, digits.substr(next, kGroup)}).in(translator);
  return text;
}

}  // namespace

Message::Message() = default;
Message::Message(const Message& other) = default;
Message& Message::operator=(const Message& other) = default;
Message::~Message() = default;

Message::Message(std::string verbatim) {
  if (!verbatim.empty()) parts_ = std::make_shared<Parts>(Parts{.verbatim = std::move(verbatim)});
}

Message::Message(std::string_view verbatim) : Message(std::string(verbatim)) {}

Message::Message(const Term& term, std::initializer_list<Message> values)
    : Message(term, values.begin(), values.size()) {}

Message::Message(const Term& term, const Message* first_value, std::size_t values) {
  if (!term.empty()) parts_ = std::make_shared<Parts>(Parts{.term = term, .values{first_value, first_value + values}});
}

Message Message::of_amount(std::int64_t amount) {
  Message message;
  message.parts_ = std::make_shared<Parts>(Parts{.amount = amount});
  return message;
}

std::string Message::in(const Translator& translator) const {
  if (!parts_) return {};
  const auto& [verbatim, amount, term, values] = *parts_;
  if (amount) {
    const std::string digits = std::to_string(*amount);
    return *amount < 0 ? '-' + grouped(digits.substr(1), translator) : grouped(digits, translator);
  }
  if (term.empty()) return verbatim;

  const bool counts = term.plural != nullptr && !values.empty() && !values.front().empty();
  const std::int64_t count = counts ? values.front().parts_->amount.value_or(0) : 1;
  if (const char* const translation = translator.find(term, count)) {
    if (auto text = filled(translation, term, values, translator)) return std::move(*text);
  }
  const char* const english = count == 1 ? term.english : term.plural;
  return filled(english, term, values, translator).value_or(english);
}

std::string Message::english() const { return in(English()); }

Message sentences(const Message& first, const Message& second) {
  if (first.empty() || second.empty()) return first.empty() ? second : first;
  return msg_in("two sentences, one after the other", "{first} {second}", first, second);
}

}  // namespace mazechase
