#include "common/maze/grid.hpp"

#include <fmt/format.h>

#include <algorithm>

#include <set>
#include "common/base/ranges.hpp"
#include "common/maze/ghost_names.hpp"
#include "common/maze/wrapping.hpp"
#include "common/sim/actors/ghost_kinds.hpp"

namespace mazechase::maze {
namespace {

constexpr auto kNowhere = std::string::npos;
constexpr auto kError = MazeProblem::Severity::error;
constexpr Term kTopNeedsAWall = term("the top row needs a wall; if this line is a title, put a ; before it");

Message unknown_mark(std::string_view character) {
  if (character == "\t") return msg("a tab inside the grid; use spaces or _ for floor");
  const auto first = static_cast<unsigned char>(character.front());
  if (first < 0x20 || first == 0x7f) return msg("unknown mark: the control character {number}", first);
  return msg("unknown mark '{mark}'; the marks are # . o _ = - P 2-8 C A F D *", character.substr(0, 4));
}

enum class Likeness : std::uint8_t { title, unclear, row };

// Of a line that stands just above `below`, the first row so far.
Likeness likeness_of(const Line& line, const Line& below) {
  const std::string_view row = line.row();
  std::set<char> strangers;
  for (const char mark : row) {
    if (!is_known_mark(mark)) strangers.insert(mark);
  }
  const bool is_a_wall = 2 * ranges::count(row, '#') >= std::ssize(row) && row.find(' ') == kNowhere;
  // A slip of the finger may have added a mark to it, or dropped one.
  const bool fits = std::abs(std::ssize(row) - std::ssize(below.row())) <= (is_a_wall ? 2 : 0);
  if (line.is_blank() || !fits || strangers.size() > 3) return Likeness::title;
  return strangers.size() <= 2 && (is_a_wall || ranges::count(row, '.') >= 2) ? Likeness::row : Likeness::unclear;
}

bool has_words(const Line& line) {
  const auto is_a_strange_letter = [](char mark) { return mark >= 'A' && mark <= 'Z' && !is_known_mark(mark); };
  return line.row().find(' ') != kNowhere || ranges::any_of(line.row(), is_a_strange_letter);
}

struct Block {
  Lines rows;
  int doubtful_title = 0;  // the number of a line above them that could be one too
};

// From the first line that has a wall and only marks, with the rows above it that lack one or the other.
Block block_from_the_top_wall(const Lines& lines, bool takes_unclear_rows) {
  auto first = ranges::find_if(lines, &Line::starts_grid);
  Block block;
  for (; first != lines.end() && first != lines.begin(); --first) {
    const Line& above = *std::prev(first);
    const Likeness likeness = likeness_of(above, *first);
    const bool is_taken = takes_unclear_rows && likeness == Likeness::unclear && !has_words(above);
    if (likeness == Likeness::row || is_taken) continue;
    if (likeness == Likeness::unclear) block.doubtful_title = above.number;
    break;
  }
  block.rows.assign(first, lines.end());
  while (!block.rows.empty() && block.rows.back().is_blank()) block.rows.pop_back();
  return block;
}

// From the first line of the usual length to the last, whatever their marks. None unless most have that length.
Lines block_by_its_shape(const Lines& lines) {
  const std::size_t width = usual_length(lines);
  const auto fits = [&](const Line& line) { return width > 0 && line.marks.size() == width; };
  const auto belongs = [&](const Line& line) { return fits(line) || line.starts_grid(); };
  Lines rows(ranges::find_if(lines, belongs), lines.end());
  while (!rows.empty() && !belongs(rows.back())) rows.pop_back();
  std::erase_if(rows, [](const Line& line) { return line.is_blank(); });
  return 3 * ranges::count_if(rows, fits) >= 2 * std::ssize(rows) ? rows : Lines();
}

// It has no rows if they do not make a grid at all.
MazeGrid grid_from(const Lines& lines) {
  MazeGrid grid;
  std::size_t indent = kNowhere;
  std::size_t end = 0;
  for (const Line& line : lines) {
    if (line.is_blank()) grid.report({kError, line.number, 1, msg("a blank line inside the grid")});
    indent = std::min(indent, line.indent());
    end = std::max(end, line.marks.size());
  }
  if (grid.has_errors()) return grid;

  if (lines.size() > sim::kMaxMazeSide) {
    grid.report({kError, lines[sim::kMaxMazeSide].number, 1,
                 msg_n("there is {count} row; a maze has at most {most}",
                       "there are {count} rows; a maze has at most {most}", lines.size(), sim::kMaxMazeSide)});
    return grid;
  }
  for (const Line& line : lines) {
    const int y = static_cast<int>(grid.rows.size());
    std::string row = line.marks.substr(indent);
    grid.places.push_back({line.number, line.column + static_cast<int>(indent)});
    if (row.size() > sim::kMaxMazeSide) {
      grid.report({sim::kMaxMazeSide, y},
                  msg_n("there is {count} column; a maze has at most {most}",
                        "there are {count} columns; a maze has at most {most}", row.size(), sim::kMaxMazeSide));
      grid.rows.clear();
      return grid;
    }
    for (auto x = row.find_first_not_of(kMarks); x != kNowhere; x = row.find_first_not_of(kMarks, x + 1)) {
      const std::string_view spelled = line.spelled[indent + x];
      grid.report({static_cast<int>(x), y}, unknown_mark(spelled));
      // As it was written, if it can be written back.
      row[x] = spelled.size() == 1 && spelled.front() > ' ' && spelled.front() < 0x7f && spelled != ";"
                   ? spelled.front()
                   : '?';
    }
    row.resize(end - indent, ' ');
    ranges::replace(row, ' ', '_');
    grid.rows.push_back(std::move(row));
  }
  return grid;
}

MazeGrid explain_missing_walls(const Lines& lines) {
  const Lines block = block_by_its_shape(lines);
  MazeGrid grid = grid_from(block);
  if (const std::optional<char> wall = foreign_wall_of(grid.rows)) {
    const auto x = static_cast<int>(grid.rows.front().find(*wall));
    const std::string_view spelled = block.front().spelled[grid.places.front().indent - block.front().column + x];
    grid.problems.clear();
    grid.report({x, 0}, msg("the walls here are '{mark}', and must be '#'; the editor can change them all",
                            spelled.substr(0, 4)));
  }
  if (!grid.has_errors()) grid.report({kError, 1, 1, msg("no maze here: no line has a # and nothing but marks")});
  return grid;
}

MazeGrid grid_in(const Lines& lines) {
  const Block block = block_from_the_top_wall(lines, false);
  if (block.rows.empty()) return explain_missing_walls(lines);
  MazeGrid grid = grid_from(block.rows);
  if (!grid.has_errors() && grid.rows.front().find('#') == kNowhere) grid.report({0, 0}, kTopNeedsAWall);
  if (block.doubtful_title != 0) {
    grid.report({MazeProblem::Severity::warning, block.doubtful_title, 1,
                 msg("this line is as wide as the grid, and is taken for a title; if it is one, put a ; before it")});
  }
  return grid;
}

Drawing drawing_in(const Lines& lines) {
  Lines block = block_from_the_top_wall(lines, true).rows;
  MazeGrid grid = grid_from(block);
  if (grid.rows.empty() || grid.has_errors()) {
    block = block_by_its_shape(lines);
    grid = grid_from(block);
  }
  if (grid.rows.empty()) return {};
  const auto is_below = [&](const Line& line) { return !line.is_blank() && line.number > block.back().number; };
  const auto loses_a_mark = [](const Line& line) { return line.marks.find_first_of("?;") != kNowhere; };
  return {std::move(grid.rows), block.front().number,
          ranges::any_of(lines, is_below) || ranges::any_of(block, loses_a_mark)};
}

}  // namespace

void MazeGrid::report(MazeProblem problem) {
  if (problems.size() < most_problems) problems.push_back(std::move(problem));
}

void MazeGrid::report(sim::Cell cell, const Message& cause, MazeProblem::Severity severity) {
  report({severity, places[cell.y].line, places[cell.y].indent + cell.x + 1, cause});
}

bool MazeGrid::has_errors() const { return ranges::find(problems, kError, &MazeProblem::severity) != problems.end(); }

Message MazeGrid::meaning_of(char mark) const {
  const std::string typed(1, mark);
  const auto named = [&](const Message& place) {
    return is_drawn ? place : msg_in("a place in a maze, and its letter in the file", "{place} {letter}", place, typed);
  };
  if (const auto kind = sim::kGhostMarks.find(mark); kind != std::string_view::npos)
    return named(msg("the {ghost}'s start", name_in_a_sentence(static_cast<sim::GhostKind>(kind))));
  switch (mark) {
    case 'P': return named(msg("the runner's start"));
    case '*': return named(msg("the fruit's place"));
    case '.': return msg("this dot");
    case 'O': return msg("this pellet");
    default:
      return is_drawn ? msg("runner {number}'s start", typed)
                      : msg_in("a runner's start in a maze file", "pad {number}", typed);
  }
}

MazeGrid grid_of(std::vector<std::string> rows, std::size_t most_problems) {
  MazeGrid grid{.rows = std::move(rows), .most_problems = most_problems};
  for (int y = 0; y < std::ssize(grid.rows); ++y) {
    grid.places.push_back({y + 1});
    std::string& row = grid.rows[y];
    for (auto x = row.find_first_not_of(kMarks); x != kNowhere; x = row.find_first_not_of(kMarks, x + 1)) {
      grid.report({static_cast<int>(x), y}, unknown_mark(row.substr(x, 1)));
      row[x] = '_';
    }
  }
  if (grid.rows.front().find('#') == kNowhere)
    grid.report({0, 0}, msg("the top row needs a wall, or it would be read as the file's title"));
  return grid;
}

// A text that is a maze as it stands is never unwrapped, so no file changes its meaning.
MazeGrid find_grid(std::string_view text) {
  const Lines lines = read_lines(text);
  MazeGrid grid = grid_in(lines);
  const std::optional<Lines> inside = grid.has_errors() ? unwrapped(lines) : std::nullopt;
  return inside ? grid_in(*inside) : grid;
}

Drawing find_drawing(std::string_view text) {
  const Lines lines = read_lines(text);
  const std::optional<Lines> inside = grid_in(lines).has_errors() ? unwrapped(lines) : std::nullopt;
  if (!inside) return drawing_in(lines);
  Drawing drawing = drawing_in(*inside);
  drawing.first_line = 0;
  drawing.is_an_excerpt = true;
  return drawing;
}

std::optional<char> foreign_wall_of(const std::vector<std::string>& rows) {
  if (rows.empty()) return std::nullopt;
  const std::string& top = rows.front();
  const auto count_if_unknown = [&](char mark) { return is_known_mark(mark) ? 0 : ranges::count(top, mark); };
  const char wall = *ranges::max_element(top, std::less<>(), count_if_unknown);
  return 2 * count_if_unknown(wall) >= std::ssize(top) ? std::optional(wall) : std::nullopt;
}

}  // namespace mazechase::maze
