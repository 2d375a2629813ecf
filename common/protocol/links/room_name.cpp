#include "common/protocol/links/room_name.hpp"

#include "common/text/text.hpp"
#include "common/text/url.hpp"

namespace mazechase::wire {
namespace {

// docker/agones/new-room makes the same names. With its digits a name is as long as one may be.
constexpr std::string_view kPrivatePrefix = "private-";
constexpr std::size_t kPrivateDigits = 16;
constexpr std::size_t kSecretLetters = 16;

}  // namespace

std::string room_key(std::string_view name) {
  std::string key = text::appearance(text::url_unescaped(name), text::Case::ignored);
  key.erase(0, key.find_first_not_of("/ "));
  key.erase(key.find_last_not_of("/. ") + 1);
  if (const std::string_view word = text::without_trailing_marks(key); !word.empty()) key.resize(word.size());
  return key.empty() ? std::string(kDefaultRoom) : key;
}

bool begins_a_secret(std::string_view before, std::string_view after) {
  constexpr std::size_t kLongestNumber = 2;
  const std::string_view word = text::without_trailing_marks(after);
  const bool is_a_number = word.size() <= kLongestNumber && text::whole_number<unsigned>(word);
  return !before.empty() && !before.ends_with(' ') && !word.empty() && !is_a_number;
}

std::size_t find_secret_mark(std::string_view name) {
  std::size_t mark = name.find('#');
  while (mark != std::string_view::npos && !begins_a_secret(name.substr(0, mark), name.substr(mark + 1)))
    mark = name.find('#', mark + 1);
  return mark;
}

std::string new_secret(Entropy& entropy) { return random_word(entropy, kSecretLetters); }

std::string private_room_name(std::string_view secret) {
  return std::string(kPrivatePrefix) + sha256(secret).substr(0, kPrivateDigits);
}

bool is_private_room(std::string_view name) {
  const std::string key = room_key(name);
  return find_private_room(key) == key;
}

std::string find_private_room(std::string_view text) {
  const std::string lower = text::lower_case(text);
  for (auto at = lower.find(kPrivatePrefix); at != std::string::npos; at = lower.find(kPrivatePrefix, at + 1)) {
    const std::string digits = lower.substr(at + kPrivatePrefix.size(), kPrivateDigits);
    if (digits.size() == kPrivateDigits && !from_hex(digits).empty()) return std::string(kPrivatePrefix) + digits;
  }
  return {};
}

std::string find_secret_of(std::string_view private_room, std::string_view text) {
  const std::string key = room_key(private_room);
  const std::string lower = text::lower_case(text);
  for (std::size_t at = 0; at + kSecretLetters <= lower.size(); ++at) {
    if (std::string word = lower.substr(at, kSecretLetters); private_room_name(word) == key) return word;
  }
  return {};
}

}  // namespace mazechase::wire
