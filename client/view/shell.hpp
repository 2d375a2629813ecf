// The whole game window, without the window: a stack of screens, events in, and a draw list and sounds out.
#pragma once

#include <deque>

#include "client/view/screen.hpp"

namespace mazechase::view {

struct Output {
  DrawList picture;
  Pace pace = Pace::still;
  Siren siren;
  std::vector<Cue> cues;
  bool wants_text = false;
  bool wants_screenshot = false;
  std::string failure;
  std::optional<sim::Tick> tick_shown;
};

class Shell {
 public:
  // It starts at the title.
  Shell(Display& display, Platform& platform, Settings settings);

  void open(std::unique_ptr<Screen> screen) { screens_.push_back(std::move(screen)); }
  void toast(std::string text, wire::Time now);
  void handle(const Event& event, wire::Time now);
  Output draw(wire::Time now);

  [[nodiscard]] bool has_quit() const { return quit_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }

 private:
  struct Toast {
    std::string text;
    wire::Time until;
  };

  // False if the screen or its focus changed, so that what it drew is out of date.
  bool run_pass(const Event& event, wire::Time now);
  void settle(wire::Time now);
  void handle_anywhere(Pass& pass);
  void draw_toasts(Canvas& canvas, wire::Time now);

  Display& display_;
  Platform& platform_;
  Settings settings_;
  std::vector<std::unique_ptr<Screen>> screens_;
  std::deque<Toast> toasts_;
  Output output_;
  bool quit_ = false;
};

}  // namespace mazechase::view
