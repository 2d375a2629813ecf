#include "common/os/locked_file.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "common/os/clock.hpp"

namespace mazechase::os {

std::unique_ptr<LockedFile> LockedFile::try_lock(const std::filesystem::path& path, IfMissing if_missing) {
  const int descriptor =
      ::open(path.c_str(), (if_missing == IfMissing::create ? O_CREAT : 0) | O_RDWR | O_CLOEXEC, 0600);
  if (descriptor < 0) return nullptr;
  auto file = std::make_unique<LockedFile>(descriptor);
  // Any other failure means a file system without locks, which must still be usable.
  if (::flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) return nullptr;
  return file;
}

LockedFile::~LockedFile() { ::close(descriptor_); }

std::string LockedFile::read(std::size_t max_bytes) const {
  std::string bytes(max_bytes, '\0');
  bytes.resize(std::max<ssize_t>(::pread(descriptor_, bytes.data(), bytes.size(), 0), 0));
  return bytes;
}

bool LockedFile::replace_contents(std::string_view bytes) const {
  return ::ftruncate(descriptor_, 0) == 0 && ::pwrite(descriptor_, bytes.data(), bytes.size(), 0) >= 0;
}

void LockedFile::touch() const { ::futimens(descriptor_, nullptr); }

std::int64_t LockedFile::seconds_since_touched() const {
  struct stat status {};
  ::fstat(descriptor_, &status);  // if that fails, the file counts as ancient
  return seconds_since_1970() - status.st_mtime;
}

}  // namespace mazechase::os
