#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "client/editor/draft.hpp"

namespace mazechase::desktop {

// The file that the editor was told to draw in. Both throw InputError.
class EditedFile {
 public:
  explicit EditedFile(std::filesystem::path path) : path_(std::move(path)) {}

  // A blank one, if there is no such file yet.
  view::Draft open();
  // If that would lose anything that is in the file, the drawing goes on in a new one beside it. Returns a sentence
  // about that, or nothing.
  std::string save(const std::string& maze, bool must_last);

 private:
  [[nodiscard]] std::optional<std::string> read() const;

  std::filesystem::path path_;
  std::optional<std::string> last_seen_;
  bool holds_more_ = false;
};

}  // namespace mazechase::desktop
