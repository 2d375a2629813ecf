#include "server/store/folder_update.hpp"

#include <fmt/format.h>

#include <limits>
#include <vector>

#include "common/os/files.hpp"
#include "common/text/text.hpp"

namespace mazechase::server {
namespace {

namespace fs = std::filesystem;

fs::path workplace(const fs::path& folder) { return folder / ".incoming"; }
fs::path new_files(const fs::path& folder) { return workplace(folder) / "files"; }
// Once this is written, the update is committed. A line names a file that goes, and after a tab where to, if anywhere.
fs::path plan(const fs::path& folder) { return workplace(folder) / "plan"; }
// The plan has this name once it has been carried out, since doing so again would take the new files too.
fs::path spent_plan(const fs::path& folder) { return workplace(folder) / "plan-done"; }

void make_folder(const fs::path& path) {
  if (const std::error_code error = os::make_own_folder(path))
    throw os::FileError("cannot make " + path.string(), error);
}

void move(const fs::path& from, const fs::path& to) {
  make_folder(to.parent_path());
  std::error_code error;
  fs::rename(from, to, error);
  if (!error) return;
  // The replays may be on a disk of their own.
  if (error != std::errc::cross_device_link) throw fs::filesystem_error("rename", from, to, error);
  fs::copy_file(from, to, fs::copy_options::overwrite_existing);
  fs::remove(from);
}

void clear_the_way(const fs::path& folder) {
  for (const std::string& line :
       text::split(os::read_bytes(plan(folder), std::numeric_limits<std::size_t>::max()), "\n")) {
    if (line.find("..") != std::string::npos) continue;
    const std::vector<std::string> names = text::split(line, "\t");
    const fs::path file = folder / fs::path(names.front()).relative_path();
    if (names.size() == 1) {
      fs::remove(file);
    } else if (fs::exists(file)) {
      const fs::path aside = folder / fs::path(names.back()).relative_path();
      make_folder(aside);
      move(file, aside / fs::path(names.front()).relative_path());
    }
  }
  fs::rename(plan(folder), spent_plan(folder));
}

void move_in(const fs::path& folder) {
  if (!fs::exists(new_files(folder))) return;
  std::vector<fs::path> files;
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(new_files(folder))) {
    if (entry.is_regular_file()) files.push_back(entry.path());
  }
  for (const fs::path& file : files) {
    os::keep_private(file);
    move(file, folder / file.lexically_relative(new_files(folder)));
  }
}

}  // namespace

FolderUpdate::FolderUpdate(fs::path folder) : folder_(std::move(folder)) { make_folder(workplace(folder_)); }

FolderUpdate::~FolderUpdate() {
  if (std::error_code ignored; !was_interrupted(folder_)) fs::remove_all(workplace(folder_), ignored);
}

fs::path FolderUpdate::stage(const std::string& name) {
  fs::path path = new_files(folder_) / name;
  make_folder(path.parent_path());
  staged_.insert(name);
  return path;
}

fs::path FolderUpdate::scratch() const { return workplace(folder_); }

void FolderUpdate::commit(const std::set<std::string>& dropped, const std::set<std::string>& set_aside,
                          const std::string& aside) {
  std::string lines;
  for (const std::string& name : dropped) lines += name + '\n';
  for (const std::string& name : set_aside) lines += fmt::format("{}\t{}\n", name, aside);
  os::write_atomically(plan(folder_), lines);
  finish_interrupted(folder_);
}

bool FolderUpdate::was_interrupted(const fs::path& folder) {
  std::error_code ignored;
  return fs::exists(plan(folder), ignored) || fs::exists(spent_plan(folder), ignored);
}

void FolderUpdate::finish_interrupted(const fs::path& folder) {
  if (fs::exists(plan(folder))) clear_the_way(folder);
  if (fs::exists(spent_plan(folder))) move_in(folder);
  fs::remove_all(workplace(folder));
}

}  // namespace mazechase::server
