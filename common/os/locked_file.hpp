#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>

namespace mazechase::os {

// A small private file that only one process holds at a time. The system lets go of it when that process dies.
class LockedFile {
 public:
  enum class IfMissing : bool { fail, create };

  // Null if it cannot be opened, or if somebody holds it.
  static std::unique_ptr<LockedFile> try_lock(const std::filesystem::path& path, IfMissing if_missing);

  explicit LockedFile(int descriptor) : descriptor_(descriptor) {}
  ~LockedFile();
  LockedFile(const LockedFile&) = delete;
  LockedFile& operator=(const LockedFile&) = delete;

  // Empty if it cannot be read.
  [[nodiscard]] std::string read(std::size_t max_bytes) const;
  // False if it cannot be written.
  bool replace_contents(std::string_view bytes) const;

  void touch() const;
  [[nodiscard]] std::int64_t seconds_since_touched() const;

 private:
  int descriptor_;
};

}  // namespace mazechase::os
