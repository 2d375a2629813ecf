// Menus, declared anew for each event and each frame. Keys, controllers, the mouse and fingers all move one focus.
#pragma once

#include <map>

#include "client/ui/canvas.hpp"
#include "client/ui/focus.hpp"
#include "client/ui/gestures.hpp"
#include "client/ui/text_editing.hpp"
#include "common/base/ranges.hpp"

namespace mazechase::view {

struct FieldStyle {
  std::string hint;
  std::size_t max_characters = 24;
  bool secret = false;
};

// The field in focus, for a back end that shows a keyboard or edits text by itself.
struct TextEntry {
  std::string name;
  std::string text;
  Box box;  // of the text
  FieldStyle style;
};

// What a screen keeps from one pass to the next.
struct UiMemory {
  std::string focus;                      // a control's name
  std::map<std::string, float> scrolled;  // by region
  std::string edited;                     // the field that the caret is in
  Caret caret;
  std::size_t first_shown = 0;  // of that field's text, in bytes

  bool operator==(const UiMemory&) const = default;
};

class Ui {
 public:
  // `steered` is the way that the event would steer a player, which moves the focus too.
  Ui(Canvas& canvas, const Event& event, const Gesture& gesture, Way steered, UiMemory& memory);

  // A control's label is its name, up to any "##", after which comes what tells it from its namesakes.
  bool button(const std::string& label, Box box, Rank rank = Rank::plain);
  // A button for the caller to fill.
  bool row(const std::string& name, Box box, Rank rank = Rank::plain);
  bool icon_button(const std::string& name, Figure icon, Box box);
  // For pointers only. It takes no focus, so the keys stay free to steer.
  bool corner_button(Figure icon, Box box);
  // Returns -1 or 1 when asked for the value before or after.
  int choice(const std::string& label, const std::string& value, Box box);
  // Looks like a choice that somebody else makes.
  void fixed_choice(const std::string& label, const std::string& value, Box box);
  void toggle(const std::string& label, bool& value, Box box);
  // True on Enter. A controller's A asks for a keyboard instead.
  bool field(const std::string& label, std::string& text, Box box, const FieldStyle& style = {},
             Rank rank = Rank::plain);

  struct Slide {
    int step = 0;
    bool confirmed = false;
    std::optional<float> share;  // of its width, where it was clicked or dragged
    bool focused = false;
  };
  // For the caller to draw.
  Slide slider(const std::string& name, Box box, Rank rank = Rank::plain);

  struct Surface {
    bool focused = false;
    bool confirmed = false;
    Way way = Way::none;
  };
  // For the caller to draw and to move about in. What it has a use for, it takes with ignore_event().
  Surface surface(const std::string& name, Box box, Rank rank = Rank::plain);

  // `lay_out` cuts what it needs from the top of its area. If that is more than the window shows, it scrolls: by the
  // wheel, by a finger, and after the focus. One to a pass.
  void scrolling(const std::string& name, Box window, const std::function<void(Box& area)>& lay_out);

  // From here on the event does nothing.
  void ignore_event();
  // Moves the focus, if no control had a use for the event.
  void finish();

  [[nodiscard]] bool was_used() const { return used_; }
  [[nodiscard]] const std::optional<TextEntry>& entry() const { return entry_; }
  // These two are for the field in focus.
  [[nodiscard]] bool wants_keyboard() const { return wants_keyboard_; }
  [[nodiscard]] const std::string& copied() const { return copied_; }

 private:
  struct Region {
    std::string name;
    Box window;
    float scrolled = 0;  // as it was laid out
    float overflow = 0;
    std::size_t first_target = 0;
    std::size_t end_target = 0;
  };

  [[nodiscard]] bool is_under(Box box, Vec at) const { return box.contains(at) && canvas_.in_sight().contains(at); }
  [[nodiscard]] bool is_clicked(Box box) const {
    return gesture_.kind == Gesture::Kind::click && is_under(box, gesture_.at);
  }
  bool enrol(const std::string& name, Box box, Rank rank);
  bool is_activated(bool focused, Box box);
  int take_step(bool focused);
  void plate(Box box, bool focused);
  Box label_and_value(const std::string& label, const std::string& value, Box box);
  void edit_field(const std::string& label, std::string& text, Box inside, const FieldStyle& style);
  void draw_edited(const std::string& text, Box inside, const FieldStyle& style);
  void unfold(const Region& region);
  void bring_into_sight(const Region& region, const FocusTarget& target);

  Canvas& canvas_;
  UiMemory& memory_;
  Event event_;
  Gesture gesture_;
  Way way_;
  bool confirms_;
  bool used_ = false;
  bool wants_keyboard_ = false;
  std::string copied_;
  std::optional<TextEntry> entry_;
  std::optional<Region> region_;
  std::vector<FocusTarget> targets_;
};

// The item `step` places on from `value`, going round.
template <class Items, class Value>
auto stepped(const Items& items, const Value& value, int step) {
  const auto count = std::ssize(items);
  return items[(std::find(items.begin(), items.end(), value) - items.begin() + step + count) % count];
}

}  // namespace mazechase::view
