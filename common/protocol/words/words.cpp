#include "common/protocol/words/words.hpp"

#include "common/base/ranges.hpp"

namespace mazechase::wire {

Message in_words(const Wording& wording, const std::string& fallback) {
  const Sentence* const sentence = find_sentence(wording.code);
  if (sentence == nullptr) return fallback;
  if (std::ssize(wording.arguments) < ranges::count(std::string_view(sentence->term.english), '{')) return fallback;
  const std::vector<Message> values(wording.arguments.begin(), wording.arguments.end());
  return {sentence->term, values.data(), values.size()};
}

}  // namespace mazechase::wire
