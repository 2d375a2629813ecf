#include "common/os/descriptors.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>

namespace mazechase::os {

int open_descriptor(const std::filesystem::path& path, int flags, Readers readers) {
  return ::open(path.c_str(), flags | O_CLOEXEC, readers == Readers::owner ? 0600 : 0666);
}

bool flush_to_disk(int descriptor) { return ::fsync(descriptor) == 0; }

bool is_over_quota(std::error_code error) { return error.value() == EDQUOT; }

void mark_as_changed_now(int descriptor) { ::futimens(descriptor, nullptr); }

bool try_to_lock(int descriptor) { return ::flock(descriptor, LOCK_EX | LOCK_NB) == 0 || errno != EWOULDBLOCK; }

std::error_code replace_file(const std::filesystem::path& draft, const std::filesystem::path& target) {
  std::error_code error;
  std::filesystem::rename(draft, target, error);
  return error;
}

std::filesystem::path make_private_folder(const std::filesystem::path& prefix) {
  std::string pattern = prefix.string() + "XXXXXX";
  return ::mkdtemp(pattern.data()) != nullptr ? pattern : "";
}

std::error_code why_not_writable(const std::filesystem::path& path) {
  std::error_code ignored;
  const int rights = std::filesystem::is_directory(path, ignored) ? W_OK | X_OK : W_OK;
  return ::access(path.c_str(), rights) == 0 ? std::error_code() : std::error_code(errno, std::generic_category());
}

}  // namespace mazechase::os
