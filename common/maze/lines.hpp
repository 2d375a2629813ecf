// The lines of a text that may hold a maze.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace mazechase::maze {

inline constexpr std::string_view kMarks = "#.O_=-P2345678CAFD* ";

constexpr bool is_known_mark(char mark) { return kMarks.find(mark) != std::string_view::npos; }

struct Line {
  int number = 0;
  int column = 0;                         // how many characters of the text's line come before these
  std::string marks;                      // a byte per character, upper case, without the blanks at its end
  std::vector<std::string_view> spelled;  // each character as the text has it

  [[nodiscard]] std::size_t indent() const { return marks.find_first_not_of(" \t"); }
  [[nodiscard]] bool is_blank() const { return marks.empty(); }
  [[nodiscard]] bool is_comment() const { return !is_blank() && marks[indent()] == ';'; }
  // Without its indent.
  [[nodiscard]] std::string_view row() const { return std::string_view(marks).substr(is_blank() ? 0 : indent()); }
  [[nodiscard]] bool starts_grid() const;
  [[nodiscard]] Line part(std::size_t from, std::size_t to = std::string::npos) const;
};

using Lines = std::vector<Line>;

// But for comments. They point into the text.
Lines read_lines(std::string_view text);

// The length that the most of them have, if at least three do and it could be a maze's width. Else 0.
std::size_t usual_length(const Lines& lines);

}  // namespace mazechase::maze
