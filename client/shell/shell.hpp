// The whole game, without a window: a stack of screens. A back end calls handle() with each event and frame() for each
// picture, from whatever loop it has, and paints and plays what comes back.
#pragma once

#include "client/shell/screen.hpp"
#include "client/shell/toasts.hpp"
#include "client/ui/gestures.hpp"

namespace mazechase::view {

struct Output {
  DrawList picture;
  Sounds sounds;
  Pace pace = Pace::still;
  std::optional<TextEntry> entry;
  bool wants_screenshot = false;
  bool keeps_awake = false;  // the player may only be watching or waiting
  std::string failure;       // in English, for the terminal
  std::optional<sim::Tick> tick_shown;
  std::optional<Box> board;
  std::vector<FocusTarget> controls;
  Outline outline;
};

class Shell {
 public:
  // The first screen never closes.
  Shell(Display& display, Platform& platform, Settings settings, std::unique_ptr<Screen> first);
  ~Shell();

  // Whether Esc leads anywhere.
  [[nodiscard]] bool has_way_back() const { return screens_.size() > 1; }
  Shell(const Shell&) = delete;
  Shell& operator=(const Shell&) = delete;

  void open(std::unique_ptr<Screen> screen);
  void toast(const Message& sentence, wire::Time now);
  // As a sentence, from an error's cause.
  void complain(const Message& cause, wire::Time now);
  // The player's, unless this display has no font for it.
  const lang::Language& language();

  void handle(const Event& event, wire::Time now);
  Output frame(wire::Time now);
  // How long after a frame the next one is due, at the most; nothing for "with each of the display's own".
  [[nodiscard]] std::optional<wire::Duration> rest(wire::Time now) const;

  [[nodiscard]] bool has_quit() const { return quit_; }
  [[nodiscard]] const Settings& settings() const { return settings_; }
  // The player has left full screen by the system's own means.
  void note_fullscreen(bool fullscreen) { settings_.fullscreen = fullscreen; }

 private:
  void run_pass(const Event& event, wire::Time now);
  void settle(wire::Time now);
  void quit_or_ask();
  void handle_anywhere(Pass& pass);
  void update(wire::Time now);
  void update_top(wire::Time now);
  void carry_out(Commands commands, wire::Time now);
  void change_layer();
  // Shows what goes wrong in it, and saves the settings that it changes.
  void guarded(wire::Time now, const std::function<void()>& work);

  Display& display_;
  Platform& platform_;
  Settings settings_;
  Gestures gestures_;
  std::vector<std::unique_ptr<Screen>> screens_;
  Toasts toasts_;
  std::string layer_;  // of the top screen
  Output output_;
  Pace pace_ = Pace::still;
  wire::Time last_event_;
  wire::Time last_setting_;
  std::optional<wire::Time> menus_since_;
  bool is_settled_ = false;  // the last pass left the top screen, its focus and its scrolling as it found them
  bool is_top_updated_ = false;
  bool is_silent_ = false;
  bool quit_ = false;
  std::string checked_language_;
  bool can_draw_language_ = true;
};

}  // namespace mazechase::view
