// Text and controls, declared anew for each event and each frame. Keys, controllers, the mouse and fingers all move
// one focus.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>
#include "client/ui/drawing/canvas.hpp"
#include "client/ui/event.hpp"
#include "client/ui/focus.hpp"
#include "client/ui/gestures.hpp"
#include "client/ui/layout.hpp"
#include "client/ui/text_editing.hpp"

namespace mazechase::view {

struct FieldStyle {
  std::string hint;
  std::size_t max_characters = 24;
  bool secret = false;
  bool is_a_name = false;  // so it starts with a capital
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
  struct Layer {
    std::string id;
    std::string focus;  // when another covered it

    bool operator==(const Layer&) const = default;
  };

  std::string focus;  // a control's id
  std::string hovered;
  std::vector<Layer> layers;              // the last is showing
  std::map<std::string, float> scrolled;  // by region
  std::string edited;                     // the field that the caret is in
  Caret caret;
  std::size_t first_shown = 0;  // of that field's text, in bytes

  bool operator==(const UiMemory&) const = default;
};

struct Control {
  std::string id;
  // Runs once the whole tree is drawn, so it may throw. What it captures must last until Ui::show() returns.
  std::function<void()> on_press;
  Rank rank = Rank::plain;
  bool repeats = false;  // else the second of two quick clicks is taken for a slip
  // For a screen reader. Without a name it is called by the text that it shows.
  std::string name;
  std::optional<bool> is_chosen;  // if it is one of several choices, or is on or off
};

class Ui {
 public:
  // `steered` is the way that the event would steer a player, which moves the focus too.
  Ui(Canvas& canvas, const Event& event, const Gesture& gesture, Way steered, UiMemory& memory);

  // Names the page or dialog that this pass shows. Coming back to an earlier one brings back its focus.
  void enter(const std::string& layer);
  // Draws the tree, and then does what the event asks of it.
  void show(const Element& tree, Box box);

  // It wraps.
  Element text(const std::string& words, TextStyle style = {});
  // It shrinks a little to stay on one line, and wraps only then.
  Element label(const std::string& words, TextStyle style = {});
  Element heading(const std::string& words, TextStyle style = {});
  // `meaning` is for a screen reader. Without one it is decoration.
  Element icon(Figure figure, float size, Colour colour, const std::string& meaning = {});
  // A screen reader takes it in one breath: as those words, or else as the text that it shows.
  Element spoken(Element content, const std::string& words = {});
  Element panel(Element content, Colour colour = kCard);

  Element button(Control control, const std::string& words);
  Element icon_button(Control control, Figure figure, const std::string& name, Colour colour = kInk);
  // A button with any content.
  Element tile(Control control, Element content);
  // For pointers only. It takes no focus, so the keys stay free to steer.
  Element corner_button(Control control, Figure figure, const std::string& name);
  // `on_step` is told -1 or 1. Without it, this shows a choice that somebody else makes.
  Element choice(const std::string& id, const std::string& name, const std::string& value,
                 std::function<void(int step)> on_step, Rank rank = Rank::plain);
  Element toggle(const std::string& id, const std::string& name, bool value, std::function<void(bool)> on_change);
  Element toggle(const std::string& id, const std::string& name, bool& value);
  // It is pressed by Enter. A controller's A asks for a keyboard instead.
  Element field(Control control, const std::string& name, std::string& text, const FieldStyle& style = {});
  // What does not fit scrolls: by the wheel, by a finger, and after the focus. One to a pass.
  Element scrolling(const std::string& id, Element content);

  struct Slide {
    int step = 0;
    bool confirmed = false;
    std::optional<float> share;  // of its width, where it was clicked or dragged
    bool focused = false;
  };
  // For the caller to draw.
  Slide slider(const Control& control, const std::string& value, Box box);

  struct Surface {
    bool focused = false;
    bool confirmed = false;
    Way way = Way::none;
  };
  // For the caller to draw and to move about in. What it has a use for, it takes with ignore_event().
  Surface surface(const Control& control, Box box);

  // From here on the event does nothing.
  void ignore_event();
  // Moves the focus, if no control had a use for the event.
  void finish();

  [[nodiscard]] bool was_used() const { return used_; }
  // Until finish().
  [[nodiscard]] const std::vector<FocusTarget>& controls() const { return targets_; }
  [[nodiscard]] const std::optional<TextEntry>& entry() const { return entry_; }
  // These two are for the field in focus.
  [[nodiscard]] bool wants_keyboard() const { return wants_keyboard_; }
  [[nodiscard]] const std::string& copied() const { return copied_; }

 private:
  struct Region {
    std::string id;
    Box window;
    float scrolled = 0;  // as it was laid out
    float overflow = 0;
    std::size_t first_target = 0;
    std::size_t end_target = 0;
  };
  enum class Hover : bool { focuses, only_lights };

  [[nodiscard]] bool is_under(Box box, Vec at) const { return box.contains(at) && canvas_.in_sight().contains(at); }
  [[nodiscard]] bool is_clicked(Box box) const {
    return gesture_.kind == Gesture::Kind::click && is_under(box, gesture_.at);
  }
  bool enrol(const std::string& id, Box box, Rank rank, Hover hover = Hover::focuses);
  bool is_activated(bool focused, Box box, bool repeats);
  int take_step(bool focused);
  void plate(const std::string& id, Box box);
  Element narrated(Outline::Node node, Element element);
  Element plated(Control control, Role role, Element content);
  Element named_value(const std::string& name, Element value);
  void place_field(const Control& control, const std::string& name, std::string& text, Box inside,
                   const FieldStyle& style);
  void edit_field(const std::string& id, std::string& text, Box inside, const FieldStyle& style);
  void draw_edited(const std::string& text, Box inside, const FieldStyle& style);
  void scroll(const std::string& id, const Element& content, Box window);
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
  std::function<void()> pressed_;
  std::string focus_before_;  // a screen reader may name a control that takes no focus, or has gone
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
