#pragma once

#include "client/audio/sound.hpp"
#include "client/screens/platform.hpp"
#include "client/ui/ui.hpp"

namespace mazechase::view {

class Screen;

// How often a screen changes by itself. An ambient one moves as often as a gentle one, but only for decoration.
enum class Pace : std::uint8_t { still, ambient, gentle, full };

// What a screen asks for in one pass.
struct Wishes {
  bool close = false;
  std::unique_ptr<Screen> open;  // after closing, if both
  bool quit = false;
  bool takes_every_key = false;
  Pace pace = Pace::still;
  Music music{Theme::menu};
  bool siren = false;
  std::optional<std::string> typed;  // for the field in focus on the screen below, once this one has closed
  std::vector<Cue> cues;
  std::vector<std::string> toasts;
  std::string failure;                  // that the screen is showing
  std::optional<sim::Tick> tick_shown;  // once a board is drawn
};

// One pass over the top screen, for one event or for none.
struct Pass {
  Canvas& canvas;
  Ui& ui;
  const Event& event;
  const Gesture& gesture;
  wire::Time now;
  Display& display;
  Platform& platform;
  Settings& settings;
  Wishes wishes;

  void open(std::unique_ptr<Screen> screen) { wishes.open = std::move(screen); }
  void replace_with(std::unique_ptr<Screen> screen) {
    wishes.close = true;
    open(std::move(screen));
  }
  void toast(std::string text) { wishes.toasts.push_back(std::move(text)); }
  [[nodiscard]] bool pressed(Action action) const { return event.is_press_of(settings.keys[action]); }
  [[nodiscard]] std::string key_label(Action action) const { return display.label_of(settings.keys[action]); }
  [[nodiscard]] double seconds() const { return std::chrono::duration<double>(now.time_since_epoch()).count(); }
};

class Screen {
 public:
  virtual ~Screen() = default;
  // Draws itself, and acts on the event. An InputError that it lets out is shown to the player.
  virtual void run(Pass& pass) = 0;
  // With each frame while other screens cover it. It neither draws nor acts on the event. True to have them closed.
  virtual bool keep_up(Pass& /*pass*/) { return false; }

  UiMemory memory;
};

}  // namespace mazechase::view
