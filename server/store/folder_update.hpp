// Changes many files of a folder as one: all of them, or none, whenever the program is stopped or the disk fills up.
#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <string_view>

namespace mazechase::server {

// New files are gathered within the folder, and only renamed once they are all there. Names are relative to the folder,
// as in "replays/match.mcr". The caller holds its lock. All throw InputError or std::filesystem::filesystem_error.
class FolderUpdate {
 public:
  explicit FolderUpdate(std::filesystem::path folder);
  // Without a commit(), the folder is as it was.
  ~FolderUpdate();
  FolderUpdate(const FolderUpdate&) = delete;
  FolderUpdate& operator=(const FolderUpdate&) = delete;

  // Where to make the file that is to have that name.
  std::filesystem::path stage(const std::string& name);
  // For files that are needed only meanwhile.
  [[nodiscard]] std::filesystem::path scratch() const;
  [[nodiscard]] const std::set<std::string>& staged() const { return staged_; }

  // The files that are named go first: those of `set_aside` into the folder `aside`, and the others for good.
  void commit(const std::set<std::string>& dropped, const std::set<std::string>& set_aside, const std::string& aside);

  [[nodiscard]] static bool was_interrupted(const std::filesystem::path& folder);
  // Carries one that was committed to its end, and clears away any other.
  static void finish_interrupted(const std::filesystem::path& folder);

 private:
  std::filesystem::path folder_;
  std::set<std::string> staged_;
};

}  // namespace mazechase::server
