#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>
#include "common/base/input_error.hpp"

namespace mazechase::os {

class FileError : public InputError {
 public:
  FileError(const Message& what, std::error_code cause)
      : InputError(msg_in("what failed, and the system's reason", "{failure}: {cause}", what, cause.message())),
        cause_(cause) {}

  // Whether the same call may work later, as it does once a full disk has space or a descriptor is free.
  [[nodiscard]] bool may_pass() const;

 private:
  std::error_code cause_;
};

inline bool may_pass(const std::exception& error) {
  const auto* const with_a_file = dynamic_cast<const FileError*>(&error);
  return with_a_file != nullptr && with_a_file->may_pass();
}

// All throw InputError, naming the file and the cause.

std::string read_bytes(const std::filesystem::path& path, std::size_t max_bytes);

// Fewer, of a file that is shorter.
std::string read_start(const std::filesystem::path& path, std::size_t count);

// As text::decode_file() gives it.
std::string read_text(const std::filesystem::path& path, std::size_t max_bytes);

enum class Sync : bool { no, yes };
enum class Readers : bool { usual, owner };

// The file is either as it was or wholly new, whenever the program is stopped. A draft that is left behind ends in
// .part. A link to the file stays a link, and the file keeps its permissions.
void write_atomically(const std::filesystem::path& path, std::string_view bytes, Sync sync = Sync::yes,
                      Readers readers = Readers::usual);
// One that fails leaves the file as long as it was, so it can be tried again.
void append(const std::filesystem::path& path, std::string_view bytes, Sync sync = Sync::no);
// Appends, but only to a file that is still there and still of that size.
void extend(const std::filesystem::path& path, std::size_t known_size, std::string_view bytes, Sync sync = Sync::no);

// That path if nothing is there, or else the first free one of "NAME (2).ENDING", "NAME (3).ENDING" and so on.
std::filesystem::path unused_path(const std::filesystem::path& wish);

// For an output that the user has named. It may take the place of an empty file, or of one that begins with `magic` as
// the output does, but of nothing else. `kind` is for the message: "a replay".
void check_replaceable(const std::filesystem::path& path, std::string_view magic, std::string_view kind);

// With its parents. It is only for this user if it is made here, and stays as it is if it was there.
std::error_code make_own_folder(const std::filesystem::path& path);
// Takes away other users' rights to a file or folder, as far as this user may.
void keep_private(const std::filesystem::path& path);

// Why this user cannot write to that file, or make files in that folder. It does not throw.
std::error_code why_not_writable(const std::filesystem::path& path);

// A new folder that only this user can open, and that goes with this object. Its path is empty if none can be made.
class TemporaryFolder {
 public:
  TemporaryFolder();
  ~TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

 private:
  std::filesystem::path path_;
};

}  // namespace mazechase::os
