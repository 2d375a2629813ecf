#include "client/app/seat_claim.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <ctime>
#include <functional>
#include <utility>

namespace mazechase::app {
namespace {

constexpr int kSlots = 16;
constexpr int kFreshSeconds = 65;

struct Note {
  wire::Token token;
  SeatClaim::Place place;
};

// The token's bytes, the address, a line feed and the name.
std::optional<Note> fresh_note(int descriptor) {
  struct stat status {};
  std::string bytes(1024, '\0');
  bytes.resize(std::max<ssize_t>(::pread(descriptor, bytes.data(), bytes.size(), 0), 0));
  constexpr std::size_t kStart = sizeof(wire::Token);
  const std::size_t split = bytes.find('\n', kStart);
  if (split == std::string::npos || ::fstat(descriptor, &status) != 0 ||
      std::time(nullptr) - status.st_mtime > kFreshSeconds)
    return std::nullopt;
  return Note{wire::from_text<wire::Token>(bytes.substr(0, kStart)).value(),
              {bytes.substr(kStart, split - kStart), bytes.substr(split + 1)}};
}

// The first slot that nobody holds and that `suits`, locked; or -1.
int lock_slot(const std::filesystem::path& folder, int flags,
              const std::function<bool(const std::optional<Note>&)>& suits) {
  for (int slot = 0; slot < kSlots && !folder.empty(); ++slot) {
    const int descriptor = ::open((folder / std::to_string(slot)).c_str(), flags | O_RDWR | O_CLOEXEC, 0600);
    if (descriptor < 0) continue;
    if (::flock(descriptor, LOCK_EX | LOCK_NB) == 0 && suits(fresh_note(descriptor))) return descriptor;
    ::close(descriptor);
  }
  return -1;
}

}  // namespace

SeatClaim::SeatClaim(const std::filesystem::path& folder, const Place& place) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  descriptor_ = lock_slot(folder, 0, [&](const std::optional<Note>& note) {
    if (note && note->place == place) token_ = note->token;
    return note && note->place == place;
  });
  if (descriptor_ < 0) descriptor_ = lock_slot(folder, O_CREAT, std::logical_not());
  const std::string bytes = std::string(wire::as_text(token_)) + place.address + '\n' + place.name;
  if (::ftruncate(descriptor_, 0) != 0 || ::pwrite(descriptor_, bytes.data(), bytes.size(), 0) < 0)
    ::close(std::exchange(descriptor_, -1));
}

SeatClaim::~SeatClaim() {
  if (descriptor_ < 0) return;
  [[maybe_unused]] const int emptied = ::ftruncate(descriptor_, 0);
  ::close(descriptor_);
}

void SeatClaim::keep_fresh() const { ::futimens(descriptor_, nullptr); }

std::optional<SeatClaim::Place> SeatClaim::abandoned(const std::filesystem::path& folder) {
  std::optional<Place> place;
  const int descriptor = lock_slot(folder, 0, [&](const std::optional<Note>& note) {
    if (note) place = note->place;
    return note.has_value();
  });
  if (descriptor >= 0) ::close(descriptor);
  return place;
}

}  // namespace mazechase::app
