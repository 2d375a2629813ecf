#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <system_error>

namespace mazechase::os {

// All throw InputError, naming the file and the cause.

std::string read_bytes(const std::filesystem::path& path, std::size_t max_bytes);

// As UTF-8 with line feeds, however it was saved.
std::string read_text(const std::filesystem::path& path, std::size_t max_bytes);

enum class Sync : bool { no, yes };
enum class Readers : bool { usual, owner };

// The file is either as it was or wholly new, whenever the program is stopped. A draft that is left behind ends in
// .part. A link to the file stays a link, and the file keeps its permissions.
void write_atomically(const std::filesystem::path& path, std::string_view bytes, Sync sync = Sync::yes,
                      Readers readers = Readers::usual);
void append(const std::filesystem::path& path, std::string_view bytes, Sync sync = Sync::no);
// Appends, but only to a file that is still there and still of that size.
void extend(const std::filesystem::path& path, std::size_t known_size, std::string_view bytes, Sync sync = Sync::no);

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
