#pragma once

#include "client/screens/stay.hpp"

namespace mazechase::view {

// The menu over a room. For someone who plays alone, it pauses the match.
class RoomMenu {
 public:
  [[nodiscard]] bool is_open() const { return page_ != Page::closed; }
  void set_open(const Stay& stay, bool open);
  // Without resuming, which something else has done.
  void dismiss() { page_ = Page::closed; }

  void run(Pass& pass, const Stay& stay);
  // A host with guests is asked first.
  void leave(Pass& pass, const Stay& stay);

 private:
  enum class Page : std::uint8_t { closed, choices, stop_hosting, restart, end };

  void run_choices(Pass& pass, const Stay& stay);
  void stop_match(const Stay& stay, Page how, bool is_confirmed);
  bool confirm(Pass& pass, const Stay& stay, const std::string& question, const char* warning, const char* deed);

  Page page_ = Page::closed;
};

}  // namespace mazechase::view
