#pragma once

#include "client/profile/profile.hpp"

namespace mazechase::view {

// The player's replays, by their names within Profile::kReplayFolder. A star, or a link, is a small file of the same
// name in a folder of its own, so two windows cannot undo each other's. All throw InputError.
class MyReplays {
 public:
  struct File {
    std::string name;
    std::uint64_t bytes = 0;
    bool is_starred = false;
  };

  explicit MyReplays(Profile& profile) : profile_(profile) {}

  // Newest first.
  [[nodiscard]] std::vector<File> list() const;
  [[nodiscard]] bool has(const std::string& name) const;
  [[nodiscard]] std::string path_of(const std::string& name) const;

  void set_starred(const std::string& name, bool is_starred);
  void remove(const std::string& name);

  // Its viewer's link, on the server where it was played. Empty if none is known.
  [[nodiscard]] std::string link_of(const std::string& name) const;
  void set_link(const std::string& name, const std::string& link);

  // The unstarred ones that must go for the rest to fit: the oldest first, but those of best scores last. Never the
  // newest, which may still be being recorded, nor a text log, which somebody wrote. With no limit, none.
  [[nodiscard]] std::vector<std::string> beyond(int megabytes) const;
  void keep_within(int megabytes);

 private:
  Storage& writable_storage();

  Profile& profile_;
};

}  // namespace mazechase::view
