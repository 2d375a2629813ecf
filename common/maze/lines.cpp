#include "common/maze/lines.hpp"

#include <map>

#include "common/base/ranges.hpp"

namespace mazechase::maze {
namespace {

char mark_of(std::string_view character) {
  const char first = character.front();
  if (character.size() == 1) return first >= 'a' && first <= 'z' ? static_cast<char>(first - 'a' + 'A') : first;
  // Web pages paste no-break spaces, and word processors curl quotes.
  if (character == "\u00a0") return ' ';
  if (character == "\u201c" || character == "\u201d") return '"';
  return character == "\u2018" || character == "\u2019" ? '\'' : '?';
}

Line read_line(std::string_view text, int number) {
  Line line{number};
  while (!text.empty()) {
    std::size_t length = 1;
    while (length < text.size() && (text[length] & 0xc0) == 0x80) ++length;
    line.spelled.push_back(text.substr(0, length));
    line.marks += mark_of(line.spelled.back());
    text.remove_prefix(length);
  }
  return line.part(0);
}

}  // namespace

bool Line::starts_grid() const {
  const auto walls = ranges::count(marks, '#');
  const auto strangers = ranges::count_if(row(), [](char mark) { return !is_known_mark(mark); });
  // One slip of the finger does not make a title of the top wall.
  return walls > 0 && (strangers == 0 || (strangers == 1 && walls >= 4 && row().find(' ') == std::string::npos));
}

Line Line::part(std::size_t from, std::size_t to) const {
  from = std::min(from, marks.size());
  Line line{number, column + static_cast<int>(from), marks.substr(from, to - from)};
  line.marks.erase(line.marks.find_last_not_of(" \t\r") + 1);
  const auto first = spelled.begin() + static_cast<std::ptrdiff_t>(from);
  line.spelled.assign(first, first + static_cast<std::ptrdiff_t>(line.marks.size()));
  return line;
}

Lines read_lines(std::string_view text) {
  Lines lines;
  for (int number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    if (Line line = read_line(text.substr(0, end), number); !line.is_comment()) lines.push_back(std::move(line));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return lines;
}

std::size_t usual_length(const Lines& lines) {
  constexpr std::size_t kFewest = 3;
  std::map<std::size_t, std::size_t> counts;
  for (const Line& line : lines) {
    if (line.row().size() >= kFewest) ++counts[line.marks.size()];
  }
  std::size_t usual = 0;
  std::size_t most = kFewest;
  for (const auto& [length, count] : counts) {
    if (count < most) continue;
    usual = length;
    most = count;
  }
  return usual;
}

}  // namespace mazechase::maze
