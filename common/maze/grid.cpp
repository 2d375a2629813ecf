#include "common/maze/grid.hpp"

#include <algorithm>

#include <numeric>
#include "common/base/ranges.hpp"
#include "common/sim/ghost_kinds.hpp"

namespace mazechase::maze {
namespace {

constexpr std::string_view kMarks = "#.O_=-P2345678CAFD* ";
constexpr auto kNowhere = std::string::npos;
constexpr auto kError = MazeProblem::Severity::error;

struct Line {
  int number = 0;
  std::string marks;                      // a byte per character, upper case, without the blanks at its end
  std::vector<std::string_view> spelled;  // each character as the file has it

  [[nodiscard]] std::size_t indent() const { return marks.find_first_not_of(" \t"); }
  [[nodiscard]] bool is_comment() const { return !marks.empty() && marks[indent()] == ';'; }
  [[nodiscard]] bool starts_grid() const {
    const auto walls = ranges::count(marks, '#');
    if (walls == 0) return false;
    const std::string_view row = std::string_view(marks).substr(indent());
    const auto strangers = ranges::count_if(row, [](char mark) { return kMarks.find(mark) == kNowhere; });
    // One slip of the finger does not make a title of the top wall.
    return strangers == 0 || (strangers == 1 && walls >= 4 && row.find(' ') == kNowhere);
  }
};

Line read_line(std::string_view text, int number) {
  Line line{number, {}, {}};
  while (!text.empty()) {
    std::size_t length = 1;
    while (length < text.size() && (text[length] & 0xc0) == 0x80) ++length;
    const std::string_view character = text.substr(0, length);
    const char first = text.front();
    const char upper = first >= 'a' && first <= 'z' ? static_cast<char>(first - 'a' + 'A') : first;
    line.marks += character == "\xc2\xa0" ? ' ' : length > 1 ? '?' : upper;  // web pages paste no-break spaces
    line.spelled.push_back(character);
    text.remove_prefix(length);
  }
  line.marks.erase(line.marks.find_last_not_of(" \t\r") + 1);
  return line;
}

std::vector<Line> grid_lines(std::string_view text) {
  std::vector<Line> lines;
  for (int number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find('\n'), text.size());
    Line line = read_line(text.substr(0, end), number);
    text.remove_prefix(std::min(end + 1, text.size()));
    if (!line.is_comment() && (!lines.empty() || line.starts_grid())) lines.push_back(std::move(line));
  }
  while (!lines.empty() && lines.back().marks.empty()) lines.pop_back();
  return lines;
}

std::string unknown_mark(std::string_view character) {
  if (character == "\t") return "a tab inside the grid; use spaces or _ for floor";
  const auto first = static_cast<unsigned char>(character.front());
  if (first < 0x20 || first == 0x7f) return "unknown mark: the control character " + std::to_string(first);
  return "unknown mark '" + std::string(character.substr(0, 4)) + "'; the marks are # . o _ = - P 2-8 C A F D *";
}

}  // namespace

void MazeGrid::report(MazeProblem problem) {
  if (problems.size() < most_problems) problems.push_back(std::move(problem));
}

void MazeGrid::report(sim::Cell cell, std::string cause, MazeProblem::Severity severity) {
  report({severity, lines[cell.y], indent + cell.x + 1, std::move(cause)});
}

bool MazeGrid::has_errors() const { return ranges::find(problems, kError, &MazeProblem::severity) != problems.end(); }

std::string meaning_of(char mark) {
  if (const auto kind = sim::kGhostMarks.find(mark); kind != std::string_view::npos) {
    return "the " + std::string(name_of(static_cast<sim::GhostKind>(kind))) + "'s start " + mark;
  }
  switch (mark) {
    case 'P': return "the runner's start P";
    case '*': return "the fruit's place *";
    case '.': return "this dot";
    case 'O': return "this pellet";
    default: return std::string("pad ") + mark;
  }
}

MazeGrid grid_of(std::vector<std::string> rows) {
  std::vector<int> lines(rows.size());
  std::iota(lines.begin(), lines.end(), 1);
  return {std::move(rows), std::move(lines)};
}

MazeGrid find_grid(std::string_view text) {
  MazeGrid grid;
  const std::vector<Line> lines = grid_lines(text);
  if (lines.empty()) {
    grid.report({kError, 1, 1, "no maze here: no line has a # and nothing but marks"});
    return grid;
  }
  std::size_t indent = kNowhere;
  std::size_t end = 0;
  for (const Line& line : lines) {
    if (line.marks.empty()) grid.report({kError, line.number, 1, "a blank line inside the grid"});
    indent = std::min(indent, line.indent());
    end = std::max(end, line.marks.size());
  }
  if (grid.has_errors()) return grid;

  grid.indent = static_cast<int>(indent);
  const std::string limit = "; a maze has at most " + std::to_string(sim::kMaxMazeSide);
  if (lines.size() > sim::kMaxMazeSide) {
    grid.report(
        {kError, lines[sim::kMaxMazeSide].number, 1, "there are " + std::to_string(lines.size()) + " rows" + limit});
    return grid;
  }
  for (const Line& line : lines) {
    const int y = static_cast<int>(grid.rows.size());
    std::string row = line.marks.substr(indent);
    grid.lines.push_back(line.number);
    if (row.size() > sim::kMaxMazeSide) {
      grid.report({sim::kMaxMazeSide, y}, "there are " + std::to_string(row.size()) + " columns" + limit);
      return grid;
    }
    for (auto x = row.find_first_not_of(kMarks); x != kNowhere; x = row.find_first_not_of(kMarks, x + 1)) {
      grid.report({static_cast<int>(x), y}, unknown_mark(line.spelled[indent + x]));
    }
    row.resize(end - indent, ' ');
    ranges::replace(row, ' ', '_');
    grid.rows.push_back(std::move(row));
  }
  return grid;
}

}  // namespace mazechase::maze
