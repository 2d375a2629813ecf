#include "client/desktop/folder_storage.hpp"

#include "common/base/input_error.hpp"
#include "common/os/files.hpp"
#include "common/os/process.hpp"
#include "common/text/text.hpp"

namespace mazechase::desktop {
namespace {

namespace fs = std::filesystem;

class FolderStorage final : public view::Storage {
 public:
  explicit FolderStorage(fs::path folder) : folder_(std::move(folder)) {}

  [[nodiscard]] bool lasts() const override { return !folder_.empty(); }
  [[nodiscard]] std::string path_of(const std::string& name) const override { return (folder_ / name).string(); }

  [[nodiscard]] bool has(const std::string& name) const override {
    std::error_code ignored;
    return lasts() && fs::exists(folder_ / name, ignored);
  }

  [[nodiscard]] std::vector<File> list(const std::string& folder) const override {
    std::vector<File> files;
    if (!lasts()) return files;
    std::error_code error;
    for (const fs::directory_entry& file : fs::directory_iterator(folder_ / folder, error)) {
      const std::uintmax_t bytes = file.file_size(error);  // which only a regular file has
      if (!error) files.push_back({file.path().filename().string(), bytes});
      if (files.size() == kMostListed) break;
    }
    return files;
  }

  void remove(const std::string& name) override {
    std::error_code error;
    fs::remove(folder_ / name, error);
    if (error) throw os::FileError(msg("cannot delete {file}", path_of(name)), error);
  }

  bool rename(const std::string& from, const std::string& to) override {
    std::error_code error;
    fs::rename(folder_ / from, folder_ / to, error);
    return !error;
  }

  [[nodiscard]] std::optional<std::string> read(const std::string& name, std::size_t max_bytes) const override {
    return has(name) ? std::optional(os::read_bytes(folder_ / name, max_bytes)) : std::nullopt;
  }

  void write(const std::string& name, std::string_view bytes) override { os::write_atomically(prepared(name), bytes); }

  void write_hastily(const std::string& name, std::string_view bytes) override {
    os::write_atomically(prepared(name), bytes, os::Sync::no);
  }

  void append(const std::string& name, std::string_view bytes) override {
    if (has(name)) return os::append(folder_ / name, bytes);
    // A replay never exists without its header, so whatever a crash leaves can be played.
    write_hastily(name, bytes);
  }

 private:
  [[nodiscard]] fs::path prepared(const std::string& name) const {
    fs::path path = folder_ / name;
    std::error_code ignored;  // the write then names the cause
    fs::create_directories(path.parent_path(), ignored);
    return path;
  }

  fs::path folder_;
};

}  // namespace

view::Profile open_profile(const fs::path& folder) {
  return {std::make_unique<FolderStorage>(folder), text::clean_name(os::user_name(), "Player")};
}

}  // namespace mazechase::desktop
