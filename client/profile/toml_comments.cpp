#include "client/profile/toml_comments.hpp"

#include <map>
#include <sstream>
#include <utility>
#include <vector>

#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

struct TomlLine {
  std::string code;
  std::string comment;
  std::string entry;  // "keys.up", or "keys." for that table's heading; empty if the line begins neither
};

// The place of the first of those letters that is not within quotes.
std::size_t find_unquoted(std::string_view line, char letter) {
  char quote = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (quote == 0 && line[at] == letter) return at;
    if (quote == '"' && line[at] == '\\') {
      ++at;
    } else if (line[at] == quote) {
      quote = 0;
    } else if (quote == 0 && (line[at] == '"' || line[at] == '\'')) {
      quote = line[at];
    }
  }
  return line.size();
}

// Saving may spell a key differently.
std::string letters_of(std::string_view key) {
  std::string letters = text::lower_case(key);
  std::erase_if(letters,
                [](char letter) { return std::string_view(" \t_-\"'[]").find(letter) != std::string_view::npos; });
  return letters;
}

std::vector<TomlLine> toml_lines(const std::string& text) {
  std::vector<TomlLine> lines;
  std::string table;
  std::istringstream stream(text);
  for (std::string whole; std::getline(stream, whole);) {
    const std::size_t comment = find_unquoted(whole, '#');
    TomlLine& line = lines.emplace_back(TomlLine{whole.substr(0, comment), whole.substr(comment)});
    if (const std::size_t equals = find_unquoted(line.code, '='); equals < line.code.size()) {
      line.entry = table + letters_of(line.code.substr(0, equals));
    } else if (text::trim(line.code).starts_with('[')) {
      line.entry = table = letters_of(line.code) + '.';
    }
  }
  return lines;
}

}  // namespace

std::string with_comments_of(const std::string& old_text, const std::string& new_text) {
  struct Comments {
    std::string above;
    std::string beside;
  };
  std::map<std::string, Comments> by_entry;
  std::string loose;
  for (const TomlLine& line : toml_lines(old_text)) {
    if (!line.entry.empty()) {
      by_entry[line.entry].above += std::exchange(loose, {});
      if (!line.comment.empty()) by_entry[line.entry].beside += ' ' + line.comment;
    } else if (!line.comment.empty()) {
      loose += line.comment + '\n';
    }
  }

  std::string text;
  for (const TomlLine& line : toml_lines(new_text)) {
    const auto found = by_entry.extract(line.entry);
    const Comments comments = found ? found.mapped() : Comments();
    text += comments.above + line.code + line.comment + comments.beside + '\n';
  }
  for (const auto& [entry, comments] : by_entry)
    text += comments.above + (comments.beside.empty() ? "" : comments.beside + '\n');
  return text + loose;
}

}  // namespace mazechase::view
