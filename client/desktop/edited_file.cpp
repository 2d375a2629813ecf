#include "client/desktop/edited_file.hpp"

#include <fmt/format.h>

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

  const std::string news =
      fmt::format("{} {}, so it stays as it is. Your drawing is in {}.", path_.filename().string(),
                  holds_more_ ? "holds more than the editor can save" : "was changed by another program",
                  target.filename().string());
  path_ = target;
  last_seen_ = maze;
  holds_more_ = false;
  return moves ? news : "";
}

}  // namespace mazechase::desktop
