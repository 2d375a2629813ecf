#include "common/files/recording_file.hpp"

#include "common/base/input_error.hpp"
#include "common/files/maze_file.hpp"
#include "common/os/files.hpp"

namespace mazechase::files {

replay::Recording open_recording(const std::filesystem::path& path) try {
  const auto load_beside = [&](std::string_view maze, const sim::Rules& rules) {
    return load_course_from(path.parent_path(), maze, rules);
  };
  return replay::read_recording(os::read_bytes(path, replay::kMaxFileBytes), path.string(), load_beside);
} catch (const std::bad_alloc&) {
  throw InputError(msg("{file} is too large for the memory that this program may use", path.string()));
}

}  // namespace mazechase::files
