#include "server/store/server_files.hpp"

#include <fmt/format.h>

#include <sstream>
#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/os/files.hpp"
#include "common/os/process.hpp"
#include "common/text/text.hpp"
#include "server/core/config.hpp"
#include "server/store/folder_update.hpp"

namespace mazechase::server {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kMaxKeyFileBytes = 1024;
constexpr std::size_t kMaxBansFileBytes = std::size_t{1} << 20;

bool is_there(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

// The folder itself is left as it is, since it may hold more than this.
void keep_records_private(const StorageConfig& config) {
  const std::string database = config.score_database().string();
  for (const fs::path& path : {config.replays(), config.locks(), config.backlog(), config.bans(), config.own_key(),
                               fs::path(database), fs::path(database + "-wal"), fs::path(database + "-shm")}) {
    os::keep_private(path);
  }
}

std::string address_in(std::string_view line) { return std::string(text::trim(line.substr(0, line.find('#')))); }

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
  std::error_code error = os::make_own_folder(config.folder);
  if (!error) error = os::make_own_folder(config.replays());
  if (error == std::errc::no_space_on_device) error.clear();  // matches can be played without it
  for (const fs::path& path : {config.folder, config.replays(), config.score_database(), config.lock()}) {
    if (!error && fs::exists(path, error)) error = os::why_not_writable(path);
  }
  if (!error) return keep_records_private(config);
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
  if (lock) FolderUpdate::finish_interrupted(config.folder);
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
    const std::string digits = address_in(line);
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

void save_ban(const StorageConfig& config, const wire::Host& host, Ban ban) {
  constexpr const char* kHeading = "# One banned address a line. The server reads this when it starts.\n";
  std::istringstream lines(is_there(config.bans()) ? os::read_text(config.bans(), kMaxBansFileBytes) : kHeading);
  std::string file;
  bool is_listed = false;
  for (std::string line; std::getline(lines, line);) {
    const auto listed = wire::parse_host(address_in(line));
    const bool is_its_line = listed && listed->subscriber() == host.subscriber();
    is_listed = is_listed || is_its_line;
    if (!is_its_line || ban == Ban::imposed) file += line + '\n';
  }
  if (ban == Ban::imposed && !is_listed) file += wire::to_string(host.subscriber()) + '\n';
  os::write_atomically(config.bans(), file, os::Sync::yes, os::Readers::owner);
}

void note_password(const StorageConfig& config) {
  if (is_there(config.password_note())) return;
  os::write_atomically(
      config.password_note(),
      "These matches were played behind a password. While this file is here, the server does not start "
      "without one.\n");
}

void refuse_to_open_up(const StorageConfig& config) {
  std::error_code ignored;
  if (!is_there(config.password_note()) || !is_there(config.replays()) || fs::is_empty(config.replays(), ignored))
    return;
  throw SettingError(SettingError::Setting::server_password,
                     fmt::format("the matches in {} were played behind a password, and none is set now",
                                 fs::absolute(config.folder).string()));
}

}  // namespace mazechase::server
