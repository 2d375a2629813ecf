// The calls on files in which the systems differ. A descriptor is the C library's, and a failure sets errno.
#pragma once

#include <cstdio>
#include "common/os/files.hpp"

namespace mazechase::os {

inline constexpr int kNoDescriptor = -1;

// `flags` are those of open(). While it is open, others may still read, write and delete the file.
int open_descriptor(const std::filesystem::path& path, int flags, Readers readers = Readers::usual);

// The same for reading, for a library that wants a stream. Null if it fails.
std::FILE* open_stream(const std::filesystem::path& path);

bool flush_to_disk(int descriptor);
// The standard has no name for this error.
bool is_over_quota(std::error_code error);
void mark_as_changed_now(int descriptor);

// False only if another holds the lock. A file system without locks must still be usable.
bool try_to_lock(int descriptor);

// In one step, so that `target` is never missing or half there.
std::error_code replace_file(const std::filesystem::path& draft, const std::filesystem::path& target);

// With a new name that starts with `prefix`. Empty if it cannot be made.
std::filesystem::path make_private_folder(const std::filesystem::path& prefix);

}  // namespace mazechase::os
