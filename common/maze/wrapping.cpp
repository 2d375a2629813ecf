#include "common/maze/wrapping.hpp"

#include <array>

#include "common/base/ranges.hpp"

namespace mazechase::maze {
namespace {

constexpr auto kAbsent = std::string::npos;
constexpr std::size_t kFewestRows = 3;

struct Fence {
  std::string_view opening;
  std::string_view closing;
};

constexpr std::array kFences{Fence{"```", "```"}, Fence{"~~~", "~~~"},  Fence{R"(""")", R"(""")"},
                             Fence{"'''", "'''"}, Fence{"R\"(", ")\""}, Fence{"`", "`"}};

bool has_walls(const Line& line) { return ranges::count(line.marks, '#') >= 2; }

std::vector<Lines> blocks_within(const Lines& lines, const Fence& fence) {
  std::vector<Lines> blocks;
  bool is_inside = false;
  for (const Line& line : lines) {
    if (is_inside) {
      const std::size_t end = line.marks.find(fence.closing);
      is_inside = end == kAbsent;
      if (is_inside || end > line.indent()) blocks.back().push_back(line.part(0, end));
    } else if (const std::size_t start = line.marks.find(fence.opening); start != kAbsent) {
      const Line rest = line.part(start + fence.opening.size());
      if (rest.marks.find(fence.closing) != kAbsent) continue;
      is_inside = true;
      blocks.emplace_back();
      if (has_walls(rest)) blocks.back().push_back(rest);  // or else it names a language
    }
  }
  std::erase_if(blocks, [](const Lines& block) { return block.size() < kFewestRows; });
  return blocks;
}

// Two mazes come out with a blank line between them, which is reported, so that neither is passed over.
std::optional<Lines> without_fence(const Lines& lines) {
  std::optional<Lines> without_walls;
  for (const Fence& fence : kFences) {
    Lines inside;
    for (const Lines& block : blocks_within(lines, fence)) {
      if (!without_walls && usual_length(block) > 0) without_walls = block;
      if (ranges::none_of(block, has_walls)) continue;
      if (!inside.empty()) inside.push_back({block.front().number - 1});
      inside.insert(inside.end(), block.begin(), block.end());
    }
    if (!inside.empty()) return inside;
  }
  return without_walls;
}

std::optional<Lines> without_quote_bars(const Lines& lines) {
  const auto is_quoted = [](const Line& line) { return line.row().starts_with('>'); };
  if (static_cast<std::size_t>(ranges::count_if(lines, is_quoted)) < kFewestRows) return std::nullopt;
  Lines inside;
  for (const Line& line : lines) {
    if (is_quoted(line)) {
      inside.push_back(line.part(line.marks.find_first_not_of("> \t")));
    } else if (has_walls(line)) {
      inside.push_back(line);
    }
  }
  return inside;
}

// Each \n in a string ends a row.
Lines strings_in(const Line& line) {
  constexpr std::string_view kQuotes = "\"'`";
  constexpr std::string_view kLineEnd = "\\N";
  Lines strings;
  std::size_t start = line.marks.find_first_of(kQuotes);
  while (start != kAbsent) {
    const std::size_t end = line.marks.find(line.marks[start], start + 1);
    if (end == kAbsent) break;
    for (std::size_t from = start + 1; from < end;) {
      const std::size_t to = std::min(line.marks.find(kLineEnd, from), end);
      strings.push_back(line.part(from, to));
      from = to + kLineEnd.size();
    }
    start = line.marks.find_first_of(kQuotes, end + 1);
  }
  return strings;
}

// From the first string that could be a row to the last. A row that has lost a quote stays, and is reported.
std::optional<Lines> without_quotes(const Lines& lines) {
  Lines strings;
  std::size_t quoted = 0;
  for (const Line& line : lines) {
    const Lines own = strings_in(line);
    quoted += own.size();
    strings.insert(strings.end(), own.begin(), own.end());
    const bool has_a_stray_quote = line.marks.find_first_of("\"'") != kAbsent;
    if (own.empty() && has_walls(line) && (has_a_stray_quote || quoted > 0))
      strings.push_back(line.part(line.indent()));
  }
  const bool has_any_walls = ranges::any_of(strings, has_walls);
  const std::size_t width = usual_length(strings);
  const auto is_a_row = [&](const Line& string) {
    return has_walls(string) ||
           (string.marks.size() == width && (!has_any_walls || ranges::all_of(string.marks, is_known_mark)));
  };
  while (!strings.empty() && !is_a_row(strings.back())) strings.pop_back();
  strings.erase(strings.begin(), ranges::find_if(strings, is_a_row));
  if (quoted < kFewestRows || strings.size() < kFewestRows) return std::nullopt;
  return strings;
}

// Of a fence or a list whose beginning was not copied.
std::optional<Lines> without_loose_end(const Lines& lines) {
  Lines rest = lines;
  const auto closes = [](const Line& line) { return line.marks.find_first_not_of("`~\"')]};, \t") == kAbsent; };
  bool has_dropped_any = false;
  for (; !rest.empty() && closes(rest.back()); rest.pop_back())
    has_dropped_any = has_dropped_any || !rest.back().is_blank();
  return has_dropped_any ? std::optional(rest) : std::nullopt;
}

}  // namespace

std::optional<Lines> unwrapped(const Lines& lines) {
  std::optional<Lines> inside;
  for (const auto peel : {without_quote_bars, without_fence, without_quotes, without_loose_end}) {
    if (std::optional<Lines> next = peel(inside ? *inside : lines)) inside = std::move(next);
  }
  return inside;
}

}  // namespace mazechase::maze
