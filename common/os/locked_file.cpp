#include "common/os/locked_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>

#include "common/os/clock.hpp"
#include "common/os/descriptors.hpp"

namespace mazechase::os {

std::unique_ptr<LockedFile> LockedFile::try_lock(const std::filesystem::path& path, IfMissing if_missing) {
  const int descriptor =
      open_descriptor(path, (if_missing == IfMissing::create ? O_CREAT : 0) | O_RDWR, Readers::owner);
  if (descriptor == kNoDescriptor) return nullptr;
  auto file = std::make_unique<LockedFile>(descriptor);
  return try_to_lock(descriptor) ? std::move(file) : nullptr;
}

LockedFile::~LockedFile() { ::close(descriptor_); }

std::string LockedFile::read(std::size_t max_bytes) const {
  std::string bytes(max_bytes, '\0');
  ::lseek(descriptor_, 0, SEEK_SET);
  bytes.resize(std::max<ssize_t>(::read(descriptor_, bytes.data(), bytes.size()), 0));
  return bytes;
}

bool LockedFile::replace_contents(std::string_view bytes) const {
  ::lseek(descriptor_, 0, SEEK_SET);
  return ::ftruncate(descriptor_, 0) == 0 && ::write(descriptor_, bytes.data(), bytes.size()) >= 0;
}

void LockedFile::touch() const { mark_as_changed_now(descriptor_); }

std::int64_t LockedFile::seconds_since_touched() const {
  struct stat status {};
  ::fstat(descriptor_, &status);  // if that fails, the file counts as ancient
  return seconds_since_1970() - status.st_mtime;
}

}  // namespace mazechase::os
