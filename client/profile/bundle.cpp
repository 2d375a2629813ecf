#include "client/profile/bundle.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <array>
#include <sstream>

#include "client/profile/my_mazes.hpp"
#include "client/profile/settings_file.hpp"
#include "common/base/input_error.hpp"
#include "common/base/ranges.hpp"
#include "common/text/decoding.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

constexpr int kBundleVersion = 1;
constexpr std::array kBundledFiles{"settings.toml", "scores.toml", "servers.toml", "device.key"};
constexpr std::array kBundledFolders{"mazes/", "replays/", "stars/", "links/"};

// The name comes from a file that anyone may have written.
bool may_be_bundled(std::string_view name) {
  const std::size_t start = name.find('/') + 1;
  if (start == 0) return ranges::count(kBundledFiles, name) > 0;
  const std::string_view file = name.substr(start);
  const bool is_plain = !file.empty() && !file.starts_with('.') &&
                        file.find_first_of(std::string_view("/\\:\0", 4)) == std::string_view::npos;
  return is_plain && ranges::count(kBundledFolders, name.substr(0, start)) > 0;
}

toml::table parse_versioned(std::string_view bytes, const std::string& name, int known_version) try {
  toml::table file = toml::parse(text::decode_file(std::string(bytes), name));
  if (const int version = file["version"].value_or(known_version); version > known_version)
    throw InputError(msg("{file} has version {found}, from a newer mazechase; this one knows version {own}", name,
                         version, known_version));
  return file;
} catch (const toml::parse_error& damage) {
  throw InputError(msg("{file} is damaged at line {line}", name, damage.source().begin.line));
}

// One that is here with other contents stays, beside it.
void add_replay(Storage& storage, const std::string& file, const std::string& bytes) {
  for (int copy = 1;; ++copy) {
    const std::size_t dot = std::min(file.rfind('.'), file.size());
    const std::string name = copy == 1 ? file : fmt::format("{}_{}{}", file.substr(0, dot), copy, file.substr(dot));
    const std::optional<std::string> there = storage.read(name, Bundle::kMaxBytes);
    if (there && there->starts_with(bytes)) return;
    if (!there || bytes.starts_with(*there)) return storage.write_hastily(name, bytes);
  }
}

}  // namespace

Bundle Bundle::of(Profile& profile) {
  const Storage& storage = profile.storage();
  std::vector<std::string> names(kBundledFiles.begin(), kBundledFiles.end());
  for (const char* const folder : kBundledFolders) {
    for (const Storage::File& file : storage.list(folder)) names.push_back(folder + file.name);
  }
  Bundle bundle;
  std::size_t size = 0;
  for (const std::string& name : names) {
    std::optional<std::string> bytes = may_be_bundled(name) ? storage.read(name, kMaxBytes) : std::nullopt;
    if (!bytes) continue;
    constexpr std::size_t kBytesAroundAFile = 32;
    size += 2 * (bytes->size() + name.size()) + kBytesAroundAFile;
    if (size > kMaxBytes)
      throw InputError(msg("an export can be at most 256 MiB; set a size limit under Replays, and try again"));
    bundle.files_[name] = std::move(*bytes);
  }
  return bundle;
}

std::string Bundle::bytes() const {
  toml::table files;
  for (const auto& [name, bytes] : files_) files.insert(name, wire::to_hex(bytes));
  std::ostringstream text;
  text << "# All that mazechase keeps for one player. To use it, choose Import under Settings.\n"
       << toml::table{{"version", kBundleVersion},
                      {"count", static_cast<std::int64_t>(files_.size())},
                      {"files", std::move(files)}}
       << '\n';
  return text.str();
}

Bundle Bundle::read(std::string_view bytes, const std::string& name) {
  const toml::table file = parse_versioned(bytes, name, kBundleVersion);
  const toml::table* const files = file["files"].as_table();
  if (files == nullptr) throw InputError(msg("{file} is no export of mazechase", name));
  if (file["count"].value_or(std::size_t{0}) != files->size()) throw InputError(msg("{file} is cut short", name));
  Bundle bundle;
  for (const auto& [key, value] : *files) {
    const std::string entry(key.str());
    const std::string hex = value.value_or("?");
    const std::string& contents = bundle.files_[entry] = wire::from_hex(hex);
    if (!may_be_bundled(entry) || 2 * contents.size() != hex.size())
      throw InputError(msg("{file} is damaged at line {line}", name, value.source().begin.line));
    if (ranges::count(kBundledFiles, entry) > 0 && entry.ends_with(".toml"))
      parse_versioned(contents, fmt::format("{} in {}", entry, name), Profile::kFormatVersion);
  }
  return bundle;
}

int Bundle::count_in(std::string_view folder) const {
  return static_cast<int>(ranges::count_if(files_, [&](const auto& file) { return file.first.starts_with(folder); }));
}

void Bundle::add_to(Profile& profile, Settings& settings) const {
  if (!profile.is_writable()) throw InputError(msg("there is no place to keep that in"));
  Storage& storage = profile.storage();
  for (const auto& [name, bytes] : files_) {
    const std::size_t start = name.find('/') + 1;
    if (name == "settings.toml") {
      read_settings(parse_versioned(bytes, name, Profile::kFormatVersion), settings);
    } else if (name == "scores.toml") {
      profile.add_scores_in(bytes);
    } else if (name == "servers.toml") {
      profile.add_servers_in(bytes);
    } else if (name.starts_with("mazes/")) {
      MyMazes(profile).keep(name.substr(start), bytes);
    } else if (name.starts_with(Profile::kReplayFolder)) {
      add_replay(storage, name, bytes);
    } else if (name == "device.key" || !storage.has(name)) {
      storage.write_hastily(name, bytes);
    }
  }
}

}  // namespace mazechase::view
