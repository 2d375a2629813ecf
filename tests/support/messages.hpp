#pragma once

#include <string>
#include <vector>

#include "common/base/message.hpp"

namespace mazechase::test {

inline std::vector<std::string> in_english(const std::vector<Message>& messages) {
  std::vector<std::string> sentences;
  sentences.reserve(messages.size());
  for (const Message& message : messages) sentences.push_back(message.english());
  return sentences;
}

}  // namespace mazechase::test
