#include "common/protocol/words.hpp"

#include <fmt/args.h>
#include <fmt/format.h>

namespace mazechase::wire {

std::string in_words(const Wording& wording, const std::string& fallback) try {
  const Sentence* const sentence = find_sentence(wording.code);
  if (sentence == nullptr) return fallback;
  fmt::dynamic_format_arg_store<fmt::format_context> arguments;
  for (const std::string& argument : wording.arguments) arguments.push_back(argument);
  return fmt::vformat(sentence->english, arguments);
} catch (const fmt::format_error&) {
  return fallback;
}

}  // namespace mazechase::wire
