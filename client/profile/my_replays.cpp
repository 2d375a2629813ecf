#include "client/profile/my_replays.hpp"

#include "common/base/input_error.hpp"
#include "common/base/sorting.hpp"

namespace mazechase::view {
namespace {

constexpr const char* kStars = "stars/";
constexpr const char* kLinks = "links/";
constexpr std::size_t kLongestLink = 4096;

}  // namespace

Storage& MyReplays::writable_storage() {
  if (!profile_.is_writable()) throw InputError(msg("there is no place to keep that in"));
  return profile_.storage();
}

std::vector<MyReplays::File> MyReplays::list() const {
  std::set<std::string> stars;
  for (Storage::File& star : profile_.storage().list(kStars)) stars.insert(std::move(star.name));
  std::vector<File> files;
  for (const Storage::File& file : profile_.storage().list(Profile::kReplayFolder)) {
    if (file.name.ends_with(".mcr") || file.name.ends_with(".log"))
      files.push_back({file.name, file.bytes, stars.contains(file.name)});
  }
  sort_stably(files, std::greater<>(), &File::name);  // a recording's name begins with its time
  return files;
}

bool MyReplays::has(const std::string& name) const {
  return !name.empty() && profile_.storage().has(Profile::kReplayFolder + name);
}

std::string MyReplays::path_of(const std::string& name) const {
  return profile_.storage().path_of(Profile::kReplayFolder + name);
}

void MyReplays::set_starred(const std::string& name, bool is_starred) {
  is_starred ? writable_storage().write(kStars + name, "") : writable_storage().remove(kStars + name);
}

void MyReplays::remove(const std::string& name) {
  for (const char* const folder : {Profile::kReplayFolder, kStars, kLinks}) writable_storage().remove(folder + name);
}

std::string MyReplays::link_of(const std::string& name) const {
  return profile_.storage().read(kLinks + name, kLongestLink).value_or("");
}

void MyReplays::set_link(const std::string& name, const std::string& link) {
  writable_storage().write_hastily(kLinks + name, link);
}

std::vector<std::string> MyReplays::beyond(int megabytes) const {
  if (megabytes <= 0) return {};
  std::vector<File> files = list();
  std::erase_if(files, [](const File& file) { return file.is_starred || !file.name.ends_with(".mcr"); });
  if (files.empty()) return {};
  std::uint64_t total = 0;
  for (const File& file : files) total += file.bytes;
  std::set<std::string> proofs;
  for (const BestScore& score : profile_.scores()) proofs.insert(score.replay);
  std::stable_partition(files.begin() + 1, files.end(), [&](const File& file) { return proofs.contains(file.name); });

  const std::uint64_t limit = std::uint64_t{1'000'000} * megabytes;
  std::vector<std::string> names;
  for (; total > limit && files.size() > 1; files.pop_back()) {
    total -= files.back().bytes;
    names.push_back(files.back().name);
  }
  return names;
}

void MyReplays::keep_within(int megabytes) {
  if (!profile_.is_writable()) return;
  for (const std::string& name : beyond(megabytes)) remove(name);
}

}  // namespace mazechase::view
