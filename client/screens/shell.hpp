// The whole game, without a window: a stack of screens. A back end calls handle() with each event and frame() for each
// picture, from whatever loop it has, and paints and plays what comes back.
#pragma once

#include <deque>

#include "client/screens/screen.hpp"

namespace mazechase::view {

struct Output {
  DrawList picture;
  Sounds sounds;
  Pace pace = Pace::still;
  std::optional<TextEntry> entry;
  bool wants_screenshot = false;
  std::string failure;
  std::optional<sim::Tick> tick_shown;
};

class Shell {
 public:
  // It starts at the title.
  Shell(Display& display, Platform& platform, Settings settings);
  ~Shell();
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;

  void open(std::unique_ptr<Screen> screen);
  void toast(std::string text, wire::Time now);

  void handle(const Event& event, wire::Time now);
  Output frame(wire::Time now);
  // How long after a frame the next one is due, at the most; nothing for "with each of the display's own".
  [[nodiscard]] std::optional<wire::Duration> rest(wire::Time now) const;

  [[nodiscard]] bool has_quit() const { return quit_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  // The player has left full screen by the system's own means.
  void note_fullscreen(bool fullscreen) { settings_.fullscreen = fullscreen; }

 private:
  struct Toast {
    std::string text;
    wire::Time until;
  };

  void run_pass(const Event& event, wire::Time now);
  void settle(wire::Time now);
  void handle_anywhere(Pass& pass);
  std::optional<std::size_t> keep_covered_screens_up(Pass& pass);
  void keep_settings(const Settings& before, wire::Time now);
  void draw_toasts(Canvas& canvas, wire::Time now);

  Display& display_;
  Platform& platform_;
  Settings settings_;
  Gestures gestures_;
  std::vector<std::unique_ptr<Screen>> screens_;
  std::deque<Toast> toasts_;
  Output output_;
  Pace pace_ = Pace::still;
  wire::Time last_event_;
  wire::Time last_setting_;
  std::optional<wire::Time> menus_since_;
  bool is_settled_ = false;  // the last pass left the top screen, its focus and its scrolling as it found them
  bool quit_ = false;
};

}  // namespace mazechase::view
