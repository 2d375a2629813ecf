// Menus, declared anew for each event and each frame. Keys, controllers and the mouse all move one focus.
#pragma once

#include "client/view/canvas.hpp"
#include "client/view/settings.hpp"

namespace mazechase::view {

inline constexpr float kRowHeight = 46;
inline constexpr float kGap = 10;

struct FieldStyle {
  std::string hint;
  std::size_t max_characters = 24;
  bool secret = false;
};

class Ui {
 public:
  enum class Rank : bool { plain, primary };  // the primary control has the focus at first

  // `focus` names a control, and is kept from one pass to the next.
  Ui(Canvas& canvas, const Event& event, const Bindings& keys, std::string& focus);

  // A control's label is its name, up to any "##", after which comes what tells it from its namesakes.
  bool button(const std::string& label, Box box, Rank rank = Rank::plain);
  // A button for the caller to fill.
  bool row(const std::string& name, Box box, Rank rank = Rank::plain);
  bool icon_button(const std::string& name, Figure icon, Box box);
  // Returns -1 or 1 when asked for the value before or after. One that is not enabled only shows its value.
  int choice(const std::string& label, const std::string& value, Box box, bool enabled = true);
  void toggle(const std::string& label, bool& value, Box box);
  // True on Enter.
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

  // Which of `count` rows comes first in a list that shows `shown` of them. Rows are named `name` and their number.
  int scroll(const std::string& name, int count, int shown, int& first, Box track);

  // From here on the event does nothing.
  void ignore_event();
  // Moves the focus, if no control had a use for the event.
  void finish();

  [[nodiscard]] bool was_used() const { return used_; }
  [[nodiscard]] bool wants_text() const { return wants_text_; }

 private:
  struct Target {
    std::string name;
    Box box;
    Rank rank;
  };

  bool enrol(const std::string& name, Box box, Rank rank);
  bool is_activated(bool focused, Box box);
  int take_step(bool focused);
  void plate(Box box, bool focused);

  Canvas& canvas_;
  std::string& focus_;
  Event event_;
  Vec pointer_;
  sim::Direction way_ = sim::Direction::none;
  bool confirms_ = false;
  bool used_ = false;
  bool wants_text_ = false;
  std::vector<Target> targets_;
};

// The item `step` places on from `value`, going round.
template <class Items, class Value>
auto stepped(const Items& items, const Value& value, int step) {
  const auto count = std::ssize(items);
  return items[(std::ranges::find(items, value) - items.begin() + step + count) % count];
}

}  // namespace mazechase::view
