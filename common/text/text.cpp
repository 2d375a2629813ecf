#include "common/text/text.hpp"

#include <utf8proc.h>

#include <algorithm>
#include <boost/algorithm/string/classification.hpp>
#include <boost/algorithm/string/split.hpp>
#include <boost/locale/encoding_utf.hpp>
#include <cstdint>
#include <cstdlib>
#include <memory>

#include <array>
#include "common/base/ranges.hpp"

namespace mazechase::text {
namespace {

constexpr char32_t kReplacement = 0xfffd;

// Takes one code point off the front; a byte that starts none gives -1.
std::int32_t take_code_point(std::string_view& text) {
  utf8proc_int32_t code = -1;
  const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                       static_cast<utf8proc_ssize_t>(text.size()), &code);
  text.remove_prefix(length > 0 ? length : 1);
  return length > 0 ? code : -1;
}

void append(std::string& text, char32_t code) { text += boost::locale::conv::utf_to_utf<char>(&code, &code + 1); }

bool is_hidden_control(char32_t code) {
  const bool turns_text = code == 0x61c || code == 0x200e || code == 0x200f || (code >= 0x202a && code <= 0x202e) ||
                          (code >= 0x2066 && code <= 0x2069);
  const bool is_nothing = code == 0x200b || code == 0xfeff || (code & 0xfffe) == 0xfffe;
  return turns_text || is_nothing || utf8proc_category(static_cast<std::int32_t>(code)) == UTF8PROC_CATEGORY_CC;
}

bool is_blank(char32_t code) {
  const auto category = utf8proc_category(static_cast<std::int32_t>(code));
  return (code >= '\t' && code <= '\r') || (category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_ZP);
}

// Marks only decorate, and these two are symbols by Unicode's word but leave no ink.
bool leaves_ink(char32_t code) {
  constexpr char32_t kBlankBraille = 0x2800;
  constexpr char32_t kNullNoteHead = 0x1d159;
  const auto category = utf8proc_category(static_cast<std::int32_t>(code));
  const bool is_mark = category >= UTF8PROC_CATEGORY_MN && category <= UTF8PROC_CATEGORY_ME;
  const bool is_ignorable = utf8proc_get_property(static_cast<std::int32_t>(code))->ignorable != 0;
  return !is_blank(code) && !is_mark && !is_ignorable && category != UTF8PROC_CATEGORY_CF && code != kBlankBraille &&
         code != kNullNoteHead;
}

}  // namespace

std::u32string code_points(std::string_view utf8) {
  std::u32string codes;
  while (!utf8.empty()) {
    const std::int32_t code = take_code_point(utf8);
    codes += code < 0 ? kReplacement : static_cast<char32_t>(code);
  }
  return codes;
}

std::vector<std::string_view> characters(std::string_view utf8) {
  std::vector<std::string_view> found;
  utf8proc_int32_t state = 0;
  std::int32_t previous = 0;
  while (!utf8.empty()) {
    const char* const start = utf8.data();
    const std::int32_t code = std::max(take_code_point(utf8), 0);
    if (found.empty() || utf8proc_grapheme_break_stateful(previous, code, &state)) found.emplace_back(start, 0);
    found.back() = {found.back().data(), static_cast<std::size_t>(utf8.data() - found.back().data())};
    previous = code;
  }
  return found;
}

bool is_mark(std::string_view character) {
  constexpr std::u32string_view kMarkup = U"~`<>|\uff5e";
  const char32_t code = code_points(character).front();
  const auto category = utf8proc_category(static_cast<std::int32_t>(code));
  const bool is_punctuation = category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO;
  return code != '-' && (is_punctuation || !leaves_ink(code) || kMarkup.find(code) != std::u32string_view::npos);
}

std::string_view without_trailing_marks(std::string_view utf8) {
  for (auto all = characters(utf8); !all.empty() && is_mark(all.back()); all.pop_back())
    utf8.remove_suffix(all.back().size());
  return utf8;
}

std::string clean_line(std::string_view raw, std::size_t max_characters, std::size_t max_bytes) {
  std::string safe;
  while (!raw.empty() && safe.size() <= max_bytes) {
    const std::int32_t taken = take_code_point(raw);
    const char32_t code = taken < 0 ? kReplacement : static_cast<char32_t>(taken);
    if (is_blank(code)) {
      if (!safe.empty() && safe.back() != ' ') safe += ' ';
    } else if (!is_hidden_control(code)) {
      append(safe, code);
    }
  }
  std::string line;
  for (const std::string_view character : characters(safe)) {
    if (max_characters-- == 0 || line.size() + character.size() > max_bytes) break;
    line += character;
  }
  return std::string(trim(line));
}

std::string clean_name(std::string_view raw, std::string_view if_empty) {
  std::string name = clean_line(raw, kMaxNameCharacters, kMaxNameBytes);
  return ranges::any_of(code_points(name), leaves_ink) ? name : std::string(if_empty);
}

std::string appearance(std::string_view name, Case letter_case) {
  const int options = UTF8PROC_STABLE | UTF8PROC_COMPAT | UTF8PROC_COMPOSE | UTF8PROC_IGNORE |
                      (letter_case == Case::ignored ? UTF8PROC_CASEFOLD : 0);
  utf8proc_uint8_t* mapped = nullptr;
  const auto length = utf8proc_map(reinterpret_cast<const utf8proc_uint8_t*>(name.data()), std::ssize(name), &mapped,
                                   static_cast<utf8proc_option_t>(options));
  const std::unique_ptr<utf8proc_uint8_t, decltype(&std::free)> owner(mapped, std::free);
  if (length < 0) return std::string(name);

  std::string shown;
  for (const std::string_view character : characters({reinterpret_cast<const char*>(mapped), std::size_t(length)})) {
    if (ranges::any_of(code_points(character), leaves_ink)) {
      shown += character;
    } else if (!shown.ends_with(' ')) {
      shown += ' ';
    }
  }
  return std::string(trim(shown));
}

std::string clean_sentence(std::string_view raw) { return clean_line(raw, 400, kMaxSentenceBytes); }

std::string capitalised(std::string_view utf8) {
  utf8proc_int32_t first = 0;
  const utf8proc_ssize_t bytes =
      utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(utf8.data()), std::ssize(utf8), &first);
  if (bytes <= 0) return std::string(utf8);
  std::array<utf8proc_uint8_t, 4> capital{};
  const utf8proc_ssize_t capital_bytes = utf8proc_encode_char(utf8proc_totitle(first), capital.data());
  return std::string(capital.begin(), capital.begin() + capital_bytes).append(utf8.substr(bytes));
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string_view trim(std::string_view text) {
  constexpr std::string_view kBlanks = " \t\r\n";
  text.remove_prefix(std::min(text.find_first_not_of(kBlanks), text.size()));
  return text.substr(0, text.find_last_not_of(kBlanks) + 1);
}

std::vector<std::string> split(std::string_view list, std::string_view separators) {
  std::vector<std::string> items;
  boost::algorithm::split(items, list, boost::algorithm::is_any_of(separators));
  for (std::string& item : items) item = std::string(trim(item));
  std::erase(items, "");
  return items;
}

std::string file_name_part(std::string_view text) {
  std::string part;
  for (const char letter : lower_case(text)) {
    const bool plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '-';
    if (plain || !part.ends_with('_')) part += plain ? letter : '_';
  }
  return part;
}

}  // namespace mazechase::text
