#include "client/desktop/edited_file.hpp"

#include <fmt/format.h>

#include "common/lang/tr.hpp"
#include "common/maze/reader.hpp"
#include "common/os/files.hpp"

namespace mazechase::desktop {

std::optional<std::string> EditedFile::read() const {
  if (std::error_code ignored; !std::filesystem::exists(path_, ignored)) return std::nullopt;
  return os::read_bytes(path_, maze::kMaxMazeFileBytes);
}

view::Draft EditedFile::open() {
  last_seen_ = read();
  view::Draft draft = last_seen_ ? view::Draft::from_file(*last_seen_, path_.string()) : view::Draft::blank();
  holds_more_ = draft.is_an_excerpt();
  return draft;
}

std::string EditedFile::save(const std::string& maze, bool must_last) {
  const std::optional<std::string> present = read();
  const bool moves = present && (holds_more_ || present != last_seen_);
  const std::filesystem::path target =
      moves ? os::unused_path(std::filesystem::path(path_).replace_extension(".maze")) : path_;
  os::write_atomically(target, maze, must_last ? os::Sync::yes : os::Sync::no);

  const std::string old_file = path_.filename().string();
  const std::string new_file = target.filename().string();
  const std::string news =
      holds_more_ ? tr("{file} holds more than the editor can save, so it stays as it is. Your drawing is in {other}.",
                       old_file, new_file)
                  : tr("{file} was changed by another program, so it stays as it is. Your drawing is in {other}.",
                       old_file, new_file);
  path_ = target;
  last_seen_ = maze;
  holds_more_ = false;
  return moves ? news : "";
}

}  // namespace mazechase::desktop
