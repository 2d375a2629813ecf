// Making safe UTF-8 out of what people and peers supply.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazechase::text {

inline constexpr std::size_t kMaxNameCharacters = 24;
inline constexpr std::size_t kMaxNameBytes = 96;
inline constexpr std::size_t kMaxSentenceBytes = 1000;

// Valid UTF-8 on one line, without control or direction-changing characters or outer blanks, cut between characters.
std::string clean_line(std::string_view raw, std::size_t max_characters, std::size_t max_bytes);

// A player's or a room's name. One of which nothing would show counts as empty.
std::string clean_name(std::string_view raw, std::string_view if_empty = {});

// The same for two clean names that differ only in what does not show, or in how their letters are encoded. It is for
// comparing, not for drawing: it drops the joiners that emoji and some scripts need.
enum class Case : bool { kept, ignored };
std::string appearance(std::string_view name, Case letter_case = Case::kept);

// A sentence from a peer, or a message that quotes a file.
std::string clean_sentence(std::string_view raw);

// Characters as people see them: an emoji or a letter with its accents is one.
std::vector<std::string_view> characters(std::string_view utf8);

std::u32string code_points(std::string_view utf8);

// Punctuation of any script, what chats use for markup, and what leaves no ink. A hyphen is none: names end in it.
bool is_mark(std::string_view character);
std::string_view without_trailing_marks(std::string_view utf8);

std::string capitalised(std::string_view utf8);

// These two know ASCII only.
std::string lower_case(std::string_view text);
std::string_view trim(std::string_view text);

// The items between any of the `separators`, trimmed, and without the empty ones.
std::vector<std::string> split(std::string_view list, std::string_view separators);

// Nothing unless all of the text is a decimal number that fits the type.
template <class Number>
std::optional<Number> whole_number(std::string_view digits) {
  Number number{};
  const char* const end = digits.data() + digits.size();
  const auto result = std::from_chars(digits.data(), end, number);
  return result.ec == std::errc() && result.ptr == end ? std::optional(number) : std::nullopt;
}

// Keeps letters, digits, '-' and '_', for a part of a file name.
std::string file_name_part(std::string_view text);

}  // namespace mazechase::text
