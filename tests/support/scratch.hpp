// Files for a test, and the ways in which people save them.
#pragma once

#include <cstdlib>
#include <filesystem>
#include <map>
#include <stdexcept>
#include <string>

#include "common/base/input_error.hpp"
#include "common/os/files.hpp"

namespace mazechase::test {

// A folder that goes with the test.
class Scratch {
 public:
  Scratch() {
    if (path().empty()) throw std::runtime_error("no temporary folder");
  }

  [[nodiscard]] const std::filesystem::path& path() const { return folder_.path(); }
  [[nodiscard]] std::string operator/(std::string_view name) const { return (path() / name).string(); }
  std::string write(std::string_view name, std::string_view bytes) const {
    os::write_atomically(path() / name, bytes, os::Sync::no);
    return *this / name;
  }

 private:
  os::TemporaryFolder folder_;
};

inline std::string contents(const std::filesystem::path& path) { return os::read_bytes(path, 1 << 28); }
inline std::string source_path(std::string_view path) { return MAZECHASE_SOURCE_DIR "/" + std::string(path); }

inline std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (auto at = text.find(from); at != std::string::npos; at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

// By name. `text` is ASCII, and ends with a line feed.
inline std::map<std::string, std::string> as_people_save_it(const std::string& text) {
  const std::string windows = replaced(text, "\n", "\r\n");
  std::string little;
  std::string big;
  for (const char letter : windows) {
    little += {letter, '\0'};
    big += {'\0', letter};
  }
  return {{"CRLF", windows},
          {"CR", replaced(text, "\n", "\r")},
          {"BOM", "\xef\xbb\xbf" + windows},
          {"UTF-16 LE", "\xff\xfe" + little},
          {"UTF-16 BE", "\xfe\xff" + big},
          {"UTF-16 without a mark", little},
          {"no last newline", text.substr(0, text.size() - 1)},
          {"blank lines around", "\n\n" + text + "\n  \n"},
          {"indented", "   " + replaced(text, "\n", "\n   ")},
          {"indented by a tab", "\t" + replaced(text, "\n", "\n\t")},
          {"blanks at line ends", replaced(text, "\n", "  \t\n")}};
}

// What the InputError says, or "" if there is none.
template <class Work>
std::string complaint(Work work) try {
  work();
  return {};
} catch (const InputError& error) {
  return error.what();
}

}  // namespace mazechase::test
