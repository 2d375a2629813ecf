#pragma once

#include <memory>
#include <string>
#include "client/audio/music.hpp"
#include "client/shell/commands.hpp"
#include "client/shell/platform.hpp"
#include "client/ui/drawing/icons.hpp"
#include "client/ui/ui.hpp"

namespace mazechase::view {

// "Space", in the reader's language. A letter stays as it is.
std::string title_of_key(const std::string& label);

// How often a screen changes by itself. An ambient one moves as often as a gentle one, but only for decoration.
enum class Pace : std::uint8_t { still, ambient, gentle, full };

// What a screen is showing, as far as the shell needs to know.
struct ScreenStatus {
  bool takes_every_key = false;
  Pace pace = Pace::still;
  Music music{Theme::menu};
  bool siren = false;
  bool is_silent = false;    // the sound comes from a big screen
  bool keeps_awake = false;  // a board does that anyway
  Message failure;
  std::optional<sim::Tick> tick_shown;  // once a board is drawn
  std::optional<Box> board;             // of a match
  std::optional<Box> room_for_toasts;   // else they take a strip from the screen
};

// What a screen is given once a frame.
struct Frame {
  void open(std::unique_ptr<Screen> screen) const;
  void replace_with(std::unique_ptr<Screen> screen) const;
  void close() const { commands.close = true; }
  void toast(const Message& sentence) const { commands.toasts.push_back(sentence); }
  void copy(const std::string& text, const std::string& on_success) const {
    toast(display.copy(text) ? on_success : tr("That could not be copied: the clipboard is not allowed here."));
  }
  [[nodiscard]] double seconds() const { return std::chrono::duration<double>(now.time_since_epoch()).count(); }

  wire::Time now;
  Display& display;
  Platform& platform;
  Settings& settings;
  Commands& commands;
};

// One pass over the top screen, for one event or for none.
struct Pass : Frame {
  void ask(RoomCommand command) const { commands.room.push_back(std::move(command)); }
  [[nodiscard]] bool pressed(Action action) const { return event.is_press_of(settings.keys[action]); }
  [[nodiscard]] std::string key_label(Action action) const {
    return title_of_key(display.label_of(settings.keys[action]));
  }

  Canvas& canvas;
  Ui& ui;
  const Event& event;
  const Gesture& gesture;
  ScreenStatus status;
};

// What is asked before something that cannot be undone.
struct Question {
  std::string heading;
  std::string warning;
  std::string deed;
  std::string way_out = tr("Cancel");
};

// An InputError that a screen lets out is shown to the player.
class Screen {
 public:
  virtual ~Screen() = default;

  // Once a frame, and before the first pass: all that happens by itself.
  virtual void update(const Frame& /*frame*/) {}
  // In its place, while other screens cover this one. True to have them closed.
  virtual bool update_covered(const Frame& /*frame*/) { return false; }
  // Draws itself, and acts on the event.
  virtual void run(Pass& pass) = 0;
  [[nodiscard]] virtual bool is_seen_from_afar() const { return false; }
  // If something would be lost by quitting the game now, also while other screens cover this one.
  [[nodiscard]] virtual std::optional<Question> question_before_quitting() const { return std::nullopt; }
  [[nodiscard]] virtual bool is_asking_to_quit() const { return false; }

  UiMemory memory;
};

inline void Frame::open(std::unique_ptr<Screen> screen) const { commands.open = std::move(screen); }

inline void Frame::replace_with(std::unique_ptr<Screen> screen) const {
  close();
  open(std::move(screen));
}

// Of either set of steering keys.
inline Way way_of_key(const Event& event, const Bindings& keys) {
  const auto action = event.kind == Event::Kind::key ? keys.action_of(event.key) : std::nullopt;
  return action && *action <= Action::right_2 ? kWays[static_cast<std::size_t>(*action) % kWays.size()] : Way::none;
}

// For typing with a controller.
std::unique_ptr<Screen> keyboard_screen(TextEntry entry);

}  // namespace mazechase::view
