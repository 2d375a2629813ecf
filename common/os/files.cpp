#include "common/os/files.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <sys/stat.h>
#include <array>
#include <system_error>

#include <algorithm>
#include "common/base/input_error.hpp"
#include "common/os/descriptors.hpp"
#include "common/text/decoding.hpp"
#include "common/text/text.hpp"

namespace mazechase::os {
namespace {

constexpr Term kCannotRead = term("cannot read {file}");
constexpr Term kCannotWrite = term("cannot write {file}");

class File {
 public:
  File(const std::filesystem::path& path, int flags, const Term& failure)
      : File(open_descriptor(path, flags), path, failure) {}
  // Messages call it `name`.
  File(int descriptor, const std::filesystem::path& name, const Term& failure)
      : path_(name), failure_(failure), descriptor_(descriptor) {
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
      throw InputError(msg("{file} is larger than the limit of {size}", path_.string(),
                           large ? fmt::format("{} MiB", max_bytes >> 20) : fmt::format("{} KiB", max_bytes >> 10)));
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

  std::string read_start(std::size_t count) {
    std::string bytes(count, '\0');
    const auto length = ::read(descriptor_, bytes.data(), count);
    if (length < 0) fail();
    return bytes.substr(0, length);
  }

  void write(std::string_view bytes, Sync sync) {
    while (!bytes.empty()) {
      const auto count = ::write(descriptor_, bytes.data(), bytes.size());
      if (count < 0 && errno != EINTR) fail();
      if (count > 0) bytes.remove_prefix(count);
    }
    if (sync == Sync::yes && !flush_to_disk(descriptor_)) fail();
  }

  void append(std::string_view bytes, Sync sync) {
    const std::size_t size_before = size();
    try {
      write(bytes, sync);
    } catch (const FileError&) {
      std::error_code ignored;
      std::filesystem::resize_file(path_, size_before, ignored);
      throw;
    }
  }

 private:
  [[noreturn]] void fail() const {
    const std::error_code cause(errno, std::generic_category());
    throw FileError(Message(failure_, {path_.string()}), cause);
  }

  const std::filesystem::path& path_;
  Term failure_;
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

bool FileError::may_pass() const {
  using std::errc;
  constexpr std::array kPassing{errc::too_many_files_open,
                                errc::too_many_files_open_in_system,
                                errc::no_space_on_device,
                                errc::not_enough_memory,
                                errc::io_error,
                                errc::read_only_file_system,
                                errc::device_or_resource_busy,
                                errc::resource_unavailable_try_again};
  return std::ranges::count(kPassing, cause_.default_error_condition()) > 0 || is_over_quota(cause_);
}

std::string read_start(const std::filesystem::path& path, std::size_t count) {
  return File(path, O_RDONLY, kCannotRead).read_start(count);
}

std::string read_bytes(const std::filesystem::path& path, std::size_t max_bytes) {
  return File(path, O_RDONLY, kCannotRead).read(max_bytes);
}

std::FILE* open_stream(const std::filesystem::path& path) {
  const int descriptor = open_descriptor(path, O_RDONLY);
  return descriptor == kNoDescriptor ? nullptr : ::fdopen(descriptor, "rb");
}

std::string read_text(const std::filesystem::path& path, std::size_t max_bytes) {
  return text::decode_file(read_bytes(path, max_bytes), path.string());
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
      File file(open_descriptor(draft, O_WRONLY | O_CREAT | O_TRUNC, readers), path, kCannotWrite);
      if (const auto old = std::filesystem::status(target, error); !error && readers == Readers::usual)
        std::filesystem::permissions(draft, old.permissions(), error);
      file.write(bytes, sync);
    }
    error = replace_file(draft, target);
    if (error) throw FileError(Message(kCannotWrite, {path.string()}), error);
  } catch (const InputError&) {
    std::filesystem::remove(draft, error);
    throw;
  }
}

void append(const std::filesystem::path& path, std::string_view bytes, Sync sync) {
  File(path, O_WRONLY | O_CREAT | O_APPEND, kCannotWrite).append(bytes, sync);
}

void extend(const std::filesystem::path& path, std::size_t known_size, std::string_view bytes, Sync sync) {
  File file(path, O_WRONLY | O_APPEND, kCannotWrite);
  if (file.size() != known_size) throw InputError(msg("{file} was changed by another program", path.string()));
  file.append(bytes, sync);
}

std::filesystem::path unused_path(const std::filesystem::path& wish) {
  std::filesystem::path path = wish;
  std::error_code ignored;  // the write then names the cause
  for (int copy = 2; std::filesystem::exists(std::filesystem::symlink_status(path, ignored)); ++copy)
    path.replace_filename(fmt::format("{} ({}){}", wish.stem().string(), copy, wish.extension().string()));
  return path;
}

void check_replaceable(const std::filesystem::path& path, std::string_view magic, std::string_view kind) {
  if (std::error_code ignored; !std::filesystem::is_regular_file(path, ignored)) return;
  const std::string start = read_start(path, magic.size());
  if (!start.empty() && start != magic)
    throw InputError(fmt::format("{} is not {}, so it is not overwritten", path.string(), kind));
}

std::error_code make_own_folder(const std::filesystem::path& path) {
  std::error_code error;
  if (std::filesystem::is_directory(path, error)) return {};
  std::filesystem::create_directories(path, error);
  if (!error) keep_private(path);
  return error;
}

void keep_private(const std::filesystem::path& path) {
  using std::filesystem::perms;
  std::error_code ignored;
  std::filesystem::permissions(path, perms::group_all | perms::others_all, std::filesystem::perm_options::remove,
                               ignored);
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
