// A resume token that outlives a crash.
#pragma once

#include <filesystem>
#include <optional>

#include "common/link/crypto.hpp"
#include "common/os/locked_file.hpp"

namespace mazechase::desktop {

// Each running client holds a lock on one small file with its token. A file that is fresh but not locked was left by a
// client that died, and the next one to go to the same place under the same name takes it over. A locked one is never
// read, so two windows never take each other's seat.
class SeatClaim {
 public:
  struct Place {
    std::string address;
    std::string name;

    bool operator==(const Place&) const = default;
  };

  // It never fails: without a file, the token only lasts as long as the process.
  SeatClaim(const std::filesystem::path& folder, const Place& place);
  // Having left on purpose, there is nothing to resume.
  ~SeatClaim();
  SeatClaim(const SeatClaim&) = delete;
  SeatClaim& operator=(const SeatClaim&) = delete;

  [[nodiscard]] const wire::ResumeToken& token() const { return token_; }
  // For a client that never got in, and so has not given up the seat that it may have taken over.
  void leave_to_the_next() {
    if (is_inherited_) file_.reset();
  }
  // Every few seconds.
  void keep_fresh() const;

  // Where a client that died a moment ago was playing.
  static std::optional<Place> abandoned(const std::filesystem::path& folder);

 private:
  wire::ResumeToken token_ = wire::Entropy::from_system().draw<wire::ResumeToken>();
  std::unique_ptr<os::LockedFile> file_;
  bool is_inherited_ = false;
};

}  // namespace mazechase::desktop
