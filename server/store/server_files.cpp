#include "server/store/server_files.hpp"

#include <fmt/format.h>

#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/os/files.hpp"
#include "common/os/process.hpp"
#include "common/text/text.hpp"
#include "server/core/config.hpp"

namespace mazechase::server {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxKeyFileBytes = 1024;
constexpr std::size_t kMaxBansFileBytes = std::size_t{1} << 20;

bool is_there(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

wire::IdentitySeed read_identity(const fs::path& path) {
  const std::string digits(text::trim(os::read_text(path, kMaxKeyFileBytes)));
  if (const auto seed = wire::from_text<wire::IdentitySeed>(wire::from_hex(digits))) return *seed;
  throw InputError(fmt::format(
      "{} is not a server's key, which is 64 hex digits. Restore it from a backup, or delete it to get a new one; "
      "players are then asked whether to trust that",
      path.string()));
}

}  // namespace

bool is_replay_name(std::string_view name) {
  const auto plain = [](unsigned char letter) {
    return (letter < 0x80 && std::isalnum(letter) != 0) || letter == '.' || letter == '_' || letter == '-';
  };
  return name.ends_with(".mcr") && !name.starts_with('.') && ranges::all_of(name, plain);
}

void prepare_folder(const StorageConfig& config) {
  std::error_code error;
  fs::create_directories(config.replays(), error);
  if (error == std::errc::no_space_on_device) error.clear();  // matches can be played without it
  for (const fs::path& path : {config.folder, config.replays(), config.score_database(), config.lock()}) {
    if (!error && fs::exists(path, error)) error = os::why_not_writable(path);
  }
  if (!error) return;
  const std::string folder = fs::absolute(config.folder).string();
  const std::string user = os::user_id();
  throw SettingError(
      SettingError::Setting::data_folder,
      user.empty()
          ? fmt::format("the data folder {} cannot be written: {}", folder, error.message())
          : fmt::format(
                "the data folder {0} cannot be written by user id {1}: {2}. Hand it over with: chown -R {1} {0}",
                folder, user, error.message()));
}

std::unique_ptr<os::LockedFile> claim_folder(const StorageConfig& config) {
  prepare_folder(config);
  auto lock = os::LockedFile::try_lock(config.lock(), os::LockedFile::IfMissing::create);
  if (lock || !is_there(config.lock())) return lock;
  throw SettingError(
      SettingError::Setting::data_folder,
      fmt::format("another mazechase-server is using the data folder {}.", fs::absolute(config.folder).string()));
}

wire::IdentitySeed load_identity(const StorageConfig& config, Journal& journal) {
  if (!config.key_file.empty()) return read_identity(config.key_file);
  if (is_there(config.own_key())) return read_identity(config.own_key());
  const auto seed = wire::Entropy::from_system().draw<wire::IdentitySeed>();
  try {
    os::write_atomically(config.own_key(), wire::to_hex(wire::as_text(seed)) + '\n', os::Sync::yes, os::Readers::owner);
  } catch (const InputError& error) {
    journal.write(Journal::Level::error, "not_saved", {{"what", "the server's key"}, {"why", error.what()}});
  }
  return seed;
}

std::set<wire::Host> load_bans(const StorageConfig& config) {
  std::set<wire::Host> bans;
  if (config.is_guest() || !is_there(config.bans())) return bans;
  for (const std::string& line : text::split(os::read_text(config.bans(), kMaxBansFileBytes), "\n")) {
    const std::string digits(text::trim(std::string_view(line).substr(0, line.find('#'))));
    if (digits.empty()) continue;
    const auto host = wire::parse_host(digits);
    if (!host)
      throw InputError(
          fmt::format("{}: '{}' is not an IP address", config.bans().string(), text::clean_sentence(digits)));
    bans.insert(host->subscriber());
  }
  if (bans.size() > kMaxBans)
    throw InputError(fmt::format("{} has over {} addresses", config.bans().string(), kMaxBans));
  return bans;
}

void save_bans(const StorageConfig& config, const std::set<wire::Host>& bans) {
  std::string lines =
      "# One banned address a line. The server reads this when it starts, and rewrites it with each ban.\n";
  for (const wire::Host& host : bans) lines += wire::to_string(host) + '\n';
  os::write_atomically(config.bans(), lines);
}

}  // namespace mazechase::server
