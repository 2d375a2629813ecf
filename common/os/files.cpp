#include "common/os/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <sys/stat.h>
#include <array>
#include <system_error>

#include "common/base/input_error.hpp"
#include "common/os/descriptors.hpp"
#include "common/text/text.hpp"

namespace mazechase::os {
namespace {

class File {
 public:
  File(const std::filesystem::path& path, int flags, std::string_view verb)
      : File(open_descriptor(path, flags), path, verb) {}
  // Messages call it `name`.
  File(int descriptor, const std::filesystem::path& name, std::string_view verb)
      : path_(name), verb_(verb), descriptor_(descriptor) {
    if (descriptor_ == kNoDescriptor) fail();
  }
  ~File() { ::close(descriptor_); }
  File(const File&) = delete;
  File& operator=(const File&) = delete;

  // 0 for a pipe, and for whatever else does not know.
  [[nodiscard]] std::size_t size() const {
    struct stat status {};
    return ::fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode) ? status.st_size : 0;
  }

  std::string read(std::size_t max_bytes) {
    const auto check = [&](std::size_t size) {
      if (size <= max_bytes) return;
      const bool large = max_bytes >= 1 << 20;
      throw InputError(fmt::format("{} is larger than the limit of {} {}", path_.string(),
                                   max_bytes >> (large ? 20 : 10), large ? "MiB" : "KiB"));
    };
    check(size());
    std::string bytes;
    bytes.reserve(size());
    std::array<char, 16384> block{};
    while (const auto count = ::read(descriptor_, block.data(), block.size())) {
      if (count < 0 && errno != EINTR) fail();
      if (count <= 0) continue;
      check(bytes.size() + count);
      bytes.append(block.data(), count);
    }
    return bytes;
  }

  void write(std::string_view bytes, Sync sync) {
    while (!bytes.empty()) {
      const auto count = ::write(descriptor_, bytes.data(), bytes.size());
      if (count < 0 && errno != EINTR) fail();
      if (count > 0) bytes.remove_prefix(count);
    }
    if (sync == Sync::yes && !flush_to_disk(descriptor_)) fail();
  }

 private:
  [[noreturn]] void fail() const {
    const std::string cause = std::generic_category().message(errno);
    throw InputError(fmt::format("cannot {} {}: {}", verb_, path_.string(), cause));
  }

  const std::filesystem::path& path_;
  std::string_view verb_;
  int descriptor_;
};

// Unlike canonical(), this also finds a file that is yet to be made.
std::filesystem::path behind_links(std::filesystem::path path) {
  constexpr int kMostLinks = 40;
  std::error_code error;
  for (int links = 0; links < kMostLinks && std::filesystem::is_symlink(path, error); ++links)
    path = path.parent_path() / std::filesystem::read_symlink(path, error);
  return path;
}

}  // namespace

std::string read_bytes(const std::filesystem::path& path, std::size_t max_bytes) {
  return File(path, O_RDONLY, "read").read(max_bytes);
}

std::FILE* open_stream(const std::filesystem::path& path) {
  const int descriptor = open_descriptor(path, O_RDONLY);
  return descriptor == kNoDescriptor ? nullptr : ::fdopen(descriptor, "rb");
}

std::string read_text(const std::filesystem::path& path, std::size_t max_bytes) {
  return text::decode_file(read_bytes(path, max_bytes));
}

void write_atomically(const std::filesystem::path& path, std::string_view bytes, Sync sync, Readers readers) {
  std::error_code error;
  // Renaming over a device or a pipe, such as /dev/stdout, would replace it.
  if (std::filesystem::is_other(path, error)) return append(path, bytes);

  const std::filesystem::path target = behind_links(path);
  const std::filesystem::path draft = fmt::format("{}.{}.part", target.string(), ::getpid());
  std::filesystem::remove(draft, error);  // one that was left behind would keep its permissions
  try {
    {
      File file(open_descriptor(draft, O_WRONLY | O_CREAT | O_TRUNC, readers), path, "write");
      if (const auto old = std::filesystem::status(target, error); !error && readers == Readers::usual)
        std::filesystem::permissions(draft, old.permissions(), error);
      file.write(bytes, sync);
    }
    error = replace_file(draft, target);
    if (error) throw InputError(fmt::format("cannot write {}: {}", path.string(), error.message()));
  } catch (const InputError&) {
    std::filesystem::remove(draft, error);
    throw;
  }
}

void append(const std::filesystem::path& path, std::string_view bytes, Sync sync) {
  File(path, O_WRONLY | O_CREAT | O_APPEND, "write").write(bytes, sync);
}

void extend(const std::filesystem::path& path, std::size_t known_size, std::string_view bytes, Sync sync) {
  File file(path, O_WRONLY | O_APPEND, "write");
  if (file.size() != known_size) throw InputError(path.string() + " was changed by another program");
  file.write(bytes, sync);
}

TemporaryFolder::TemporaryFolder() {
  std::error_code error;
  const std::filesystem::path parent = std::filesystem::temp_directory_path(error);
  if (!error) path_ = make_private_folder(parent / "mazechase-");
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  if (!path_.empty()) std::filesystem::remove_all(path_, ignored);
}

}  // namespace mazechase::os
