#include "common/os/descriptors.hpp"

#include <windows.h>

#include <fcntl.h>
#include <fmt/format.h>
#include <io.h>
#include <sddl.h>

#include <array>
#include <cerrno>
#include <random>

#include "common/base/ensure.hpp"

namespace mazechase::os {
namespace {

constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

HANDLE handle_of(int descriptor) {
  return reinterpret_cast<HANDLE>(_get_osfhandle(descriptor));  // NOLINT(performance-no-int-to-ptr): as documented
}

// In the C library's terms, which the callers know.
std::error_code last_error() {
  const DWORD code = GetLastError();
  if (code == ERROR_SHARING_VIOLATION) return std::make_error_code(std::errc::device_or_resource_busy);
  const std::error_condition general = std::system_category().default_error_condition(static_cast<int>(code));
  return {general.category() == std::generic_category() ? general.value() : EIO, std::generic_category()};
}

// The text of this process's user id, such as S-1-5-21-…
std::wstring own_user() {
  struct {
    TOKEN_USER user;
    std::array<BYTE, SECURITY_MAX_SID_SIZE> room_for_its_id;
  } answer{};
  DWORD size = 0;
  HANDLE token = nullptr;
  wchar_t* text = nullptr;
  const bool is_known = OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token) != 0 &&
                        GetTokenInformation(token, TokenUser, &answer, sizeof answer, &size) != 0 &&
                        ConvertSidToStringSidW(answer.user.User.Sid, &text) != 0;
  ensure(is_known, "a process can learn who its user is");
  std::wstring user = text;
  LocalFree(text);
  CloseHandle(token);
  return user;
}

// Rights for a new file: only this user and the system may open it. The user is named, since what an elevated program
// makes is owned by the administrators, and the same user could not open it later.
class OwnerOnly {
 public:
  OwnerOnly() {
    static const std::wstring kRights = L"D:P(A;OICI;FA;;;" + own_user() + L")(A;OICI;FA;;;SY)";
    ConvertStringSecurityDescriptorToSecurityDescriptorW(kRights.c_str(), SDDL_REVISION_1,
                                                         &attributes_.lpSecurityDescriptor, nullptr);
  }
  ~OwnerOnly() { LocalFree(attributes_.lpSecurityDescriptor); }
  OwnerOnly(const OwnerOnly&) = delete;
  OwnerOnly& operator=(const OwnerOnly&) = delete;

  SECURITY_ATTRIBUTES* get() { return &attributes_; }

 private:
  SECURITY_ATTRIBUTES attributes_{.nLength = sizeof(SECURITY_ATTRIBUTES)};
};

DWORD access_for(int flags) {
  if ((flags & O_RDWR) != 0) return GENERIC_READ | GENERIC_WRITE;
  return (flags & O_WRONLY) != 0 ? GENERIC_WRITE | FILE_READ_ATTRIBUTES : GENERIC_READ;
}

DWORD creation_for(int flags) {
  if ((flags & O_CREAT) == 0) return OPEN_EXISTING;
  return (flags & O_TRUNC) != 0 ? CREATE_ALWAYS : OPEN_ALWAYS;
}

}  // namespace

// The C library's own open() would keep others from deleting the file.
int open_descriptor(const std::filesystem::path& path, int flags, Readers readers) {
  OwnerOnly owner_only;
  HANDLE file =
      CreateFileW(path.c_str(), access_for(flags), kShareAll, readers == Readers::owner ? owner_only.get() : nullptr,
                  creation_for(flags), FILE_ATTRIBUTE_NORMAL, nullptr);
  if (file == INVALID_HANDLE_VALUE) {  // NOLINT(performance-no-int-to-ptr): within the macro
    const int cause = last_error().value();
    std::error_code ignored;
    errno = std::filesystem::is_directory(path, ignored) ? EISDIR : cause;
    return kNoDescriptor;
  }
  const int descriptor = _open_osfhandle(reinterpret_cast<intptr_t>(file), (flags & O_APPEND) | O_BINARY);
  if (descriptor == kNoDescriptor) CloseHandle(file);
  return descriptor;
}

bool flush_to_disk(int descriptor) { return _commit(descriptor) == 0; }

bool is_over_quota(std::error_code /*error*/) { return false; }  // it is reported as a full disk

void mark_as_changed_now(int descriptor) {
  FILETIME now{};
  GetSystemTimeAsFileTime(&now);
  SetFileTime(handle_of(descriptor), nullptr, nullptr, &now);
}

// A lock here keeps others from the bytes that it covers, so it covers one far beyond the end.
bool try_to_lock(int descriptor) {
  OVERLAPPED place{};
  place.OffsetHigh = 1;
  return LockFileEx(handle_of(descriptor), LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &place) != 0 ||
         GetLastError() != ERROR_LOCK_VIOLATION;
}

// A file that is open cannot be replaced. Readers, virus scanners and the search index soon let go of it.
std::error_code replace_file(const std::filesystem::path& draft, const std::filesystem::path& target) {
  constexpr DWORD kLongestPause = 512;
  for (DWORD milliseconds = 1;; milliseconds *= 2) {
    if (MoveFileExW(draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) != 0) return {};
    const std::error_code error = last_error();
    const bool may_be_open = error == std::errc::permission_denied || error == std::errc::device_or_resource_busy;
    if (!may_be_open || milliseconds > kLongestPause) return error;
    Sleep(milliseconds);
  }
}

std::filesystem::path make_private_folder(const std::filesystem::path& prefix) {
  std::random_device dice;
  const std::filesystem::path folder = fmt::format("{}{:08x}{:08x}", prefix.string(), dice(), dice());
  return CreateDirectoryW(folder.c_str(), OwnerOnly().get()) != 0 ? folder : "";
}

// Only an attempt shows what the access lists allow. For a folder, this right is that of adding a file.
std::error_code why_not_writable(const std::filesystem::path& path) {
  HANDLE file = CreateFileW(path.c_str(), FILE_WRITE_DATA, kShareAll, nullptr, OPEN_EXISTING,
                            FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (file == INVALID_HANDLE_VALUE) return last_error();  // NOLINT(performance-no-int-to-ptr): within the macro
  CloseHandle(file);
  return {};
}

}  // namespace mazechase::os
