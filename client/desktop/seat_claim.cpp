#include "client/desktop/seat_claim.hpp"

#include "common/protocol/absence.hpp"

namespace mazechase::desktop {
namespace {

using IfMissing = os::LockedFile::IfMissing;

constexpr int kSlots = 16;
constexpr std::size_t kMaxNoteBytes = 1024;

struct Note {
  wire::ResumeToken token;
  SeatClaim::Place place;
};

// The token's bytes, the address, a line feed and the name.
std::optional<Note> fresh_note(const os::LockedFile& file) {
  constexpr std::size_t kStart = wire::ResumeToken::size();
  const std::string bytes = file.read(kMaxNoteBytes);
  const std::size_t split = bytes.find('\n', kStart);
  if (split == std::string::npos || file.seconds_since_touched() > wire::kEmptyRoomHeld.count()) return std::nullopt;
  return Note{wire::from_text<wire::ResumeToken>(bytes.substr(0, kStart)).value(),
              {bytes.substr(kStart, split - kStart), bytes.substr(split + 1)}};
}

struct Slot {
  std::unique_ptr<os::LockedFile> file;
  std::optional<Note> note;
};

// The first that nobody holds and whose note `suits`, locked; or one with no file.
template <class Suits>
Slot lock_slot(const std::filesystem::path& folder, IfMissing if_missing, Suits suits) {
  for (int number = 0; number < kSlots && !folder.empty(); ++number) {
    Slot slot{os::LockedFile::try_lock(folder / std::to_string(number), if_missing)};
    if (!slot.file) continue;
    slot.note = fresh_note(*slot.file);
    if (suits(slot.note)) return slot;
  }
  return {};
}

}  // namespace

SeatClaim::SeatClaim(const std::filesystem::path& folder, const Place& place) {
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);
  Slot slot = lock_slot(folder, IfMissing::fail, [&](const auto& note) { return note && note->place == place; });
  if (!slot.file) slot = lock_slot(folder, IfMissing::create, [](const auto& note) { return !note; });
  is_inherited_ = slot.note.has_value();
  if (slot.note) token_ = slot.note->token;
  if (slot.file && slot.file->replace_contents(std::string(wire::as_text(token_)) + place.address + '\n' + place.name))
    file_ = std::move(slot.file);
}

SeatClaim::~SeatClaim() {
  if (file_) file_->replace_contents("");
}

void SeatClaim::keep_fresh() const {
  if (file_) file_->touch();
}

std::optional<SeatClaim::Place> SeatClaim::abandoned(const std::filesystem::path& folder) {
  const Slot slot = lock_slot(folder, IfMissing::fail, [](const auto& note) { return note.has_value(); });
  return slot.note ? std::optional(slot.note->place) : std::nullopt;
}

}  // namespace mazechase::desktop
