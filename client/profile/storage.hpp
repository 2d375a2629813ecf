#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace mazechase::view {

// Where a player's files are kept: a folder, or a browser's storage. Names are like "replays/match.mcr".
class Storage {
 public:
  struct File {
    std::string name;  // within its folder
    std::uint64_t bytes = 0;
  };

  static constexpr std::size_t kMostListed = 100'000;

  virtual ~Storage() = default;

  // False if there is no such place. Then nothing is to be written.
  [[nodiscard]] virtual bool lasts() const = 0;
  [[nodiscard]] virtual bool has(const std::string& name) const = 0;
  // The files within a folder, which is given with its slash. They are in no order, and at most kMostListed.
  [[nodiscard]] virtual std::vector<File> list(const std::string& folder) const = 0;
  // What people, and Platform::open_recording(), call that file or folder.
  [[nodiscard]] virtual std::string path_of(const std::string& name) const = 0;
  // False if it could not.
  virtual bool rename(const std::string& from, const std::string& to) = 0;

  // These throw InputError. A file that is not there reads as nothing.
  [[nodiscard]] virtual std::optional<std::string> read(const std::string& name, std::size_t max_bytes) const = 0;
  // The file is either as it was or wholly new, whenever the program is stopped.
  virtual void write(const std::string& name, std::string_view bytes) = 0;
  // A file that is not there is no error.
  virtual void remove(const std::string& name) = 0;
  // These two are quick enough to call between two frames, since they do not wait for the disk.
  virtual void write_hastily(const std::string& name, std::string_view bytes) { write(name, bytes); }
  virtual void append(const std::string& name, std::string_view bytes) = 0;
};

}  // namespace mazechase::view
