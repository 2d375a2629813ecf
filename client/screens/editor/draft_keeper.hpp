#pragma once

#include "client/screens/screens.hpp"

namespace mazechase::view {

// Saves a draft whenever it has changed, so that there is no Save to forget, and never over what somebody else has
// saved.
class DraftKeeper {
 public:
  DraftKeeper(DraftHome home, const Draft& draft) : home_(std::move(home)), saved_(draft.revision()) {}

  // With each pass. After a failure it tries again with the next change.
  void follow(Profile& profile, const Draft& draft);
  // On leaving: it waits for the disk. Throws InputError.
  void finish(Profile& profile, const Draft& draft);

  // These throw InputError.
  void rename(Profile& profile, const Draft& draft, const std::string& wish);
  void discard(Profile& profile);

  [[nodiscard]] const std::string& name() const { return home_.name; }
  [[nodiscard]] bool is_elsewhere() const { return static_cast<bool>(home_.save_elsewhere); }
  // A sentence, once, after the drawing had to move to a file of its own.
  std::string take_news() { return std::exchange(news_, {}); }
  // Why the last change is not saved. Empty if it is.
  [[nodiscard]] const Message& failure() const { return failure_; }

 private:
  void save(Profile& profile, const Draft& draft);
  void let_go_if_changed(Profile& profile);

  DraftHome home_;
  std::uint64_t saved_;
  bool is_hasty_ = false;
  Message failure_;
  std::string news_;
};

}  // namespace mazechase::view
