#include "server/store/lock_files.hpp"

#include <tuple>
#include "common/os/files.hpp"
#include "common/text/text.hpp"

namespace mazechase::server {
namespace {

constexpr const char* kSaltFile = "salt";

}  // namespace

LockFiles::LockFiles(std::filesystem::path folder)
    : folder_(std::move(folder)), salt_(wire::from_text<wire::Salt>(read(kSaltFile).value_or(""))) {}

void LockFiles::set_salt(const wire::Salt& salt) { salt_ = salt; }

std::optional<Lock> LockFiles::read(const std::string& replay) const {
  constexpr std::size_t kLongestLine = 1024;
  if (std::error_code ignored; !std::filesystem::exists(folder_ / replay, ignored)) return std::nullopt;
  const Lock lock(text::trim(os::read_bytes(folder_ / replay, kLongestLine)));
  return lock.empty() ? std::nullopt : std::optional(lock);  // as after a power cut; it must not read as "open"
}

void LockFiles::write(const std::string& replay, const Lock& lock) {
  const auto put = [&](const std::string& name, const std::string& line, os::Sync sync) {
    if (read(name) == line) return;
    std::ignore = os::make_own_folder(folder_);  // if that fails, the write says why
    os::write_atomically(folder_ / name, line + '\n', sync, os::Readers::owner);
  };
  if (salt_) put(kSaltFile, std::string(wire::as_text(*salt_)), os::Sync::yes);
  put(replay, lock, os::Sync::no);
}

void LockFiles::remove(const std::string& replay) const {
  std::error_code ignored;
  std::filesystem::remove(folder_ / replay, ignored);
}

}  // namespace mazechase::server
