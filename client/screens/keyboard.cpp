// A keyboard on the screen, for a controller.
#include "client/screens/frames.hpp"
#include "client/screens/screens.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

constexpr int kColumns = 10;
constexpr float kKeyGap = 4;
constexpr float kKeyboardWidth = 560;

struct Layer {
  const char* name;
  std::string_view keys;
};

constexpr std::array kLayers{Layer{"abc", "1234567890abcdefghijklmnopqrstuvwxyz.-:/"},
                             Layer{"ABC", "1234567890ABCDEFGHIJKLMNOPQRSTUVWXYZ.-:/"},
                             Layer{"#@!", "!\"#$%&'()*+,;<=>?@[\\]^_`{|}~áéíóúäöüçñßø"}};
constexpr std::size_t kSmall = 0;
constexpr std::size_t kCapitals = 1;

class Keyboard final : public Screen {
 public:
  explicit Keyboard(TextEntry entry) : entry_(std::move(entry)) {
    caret_.at = caret_.anchor = entry_.text.size();
    memory.focus = "key 10";
  }

 private:
  void run(Pass& pass) override {
    Canvas& canvas = pass.canvas;
    const float height = canvas.form() == Form::flat ? 36 : kThumb;
    draw_backdrop(canvas);
    Box area = dialog(canvas, entry_.name, {kKeyboardWidth, 6 * (height + kKeyGap) + kTinyText * 2});
    draw_text(canvas, area.cut_top(height, kKeyGap));

    Grid grid(area, kColumns, height, kKeyGap);
    int index = 0;
    for (const std::string_view key : text::characters(kLayers[layer_].keys)) {
      const Box box = grid.next();
      // By its place, so that the focus stays when the layer changes.
      if (pass.ui.row("key " + std::to_string(index++), box)) type(std::string(key));
      canvas.text(std::string(key), box, {kBodyText, kInk, Align::centre});
    }
    run_bottom_row(pass, area.cut_top(height, kKeyGap));
    canvas.text("X erases, Y is a space, and B is done.", area, {kTinyText, kDim, Align::centre});
  }

  void run_bottom_row(Pass& pass, Box row) {
    Ui& ui = pass.ui;
    const PadButton button = pass.event.button;
    const std::size_t next_layer = (layer_ + 1) % kLayers.size();
    const Box layer_box = row.column(0, 4, kKeyGap);
    if (ui.row("layer", layer_box) || button == PadButton::left_shoulder) layer_ = next_layer;
    pass.canvas.text(kLayers[next_layer].name, layer_box, {kBodyText, kInk, Align::centre});
    if (ui.button("Space", row.column(1, 4, kKeyGap)) || button == PadButton::y) type(" ");
    if (ui.button("Erase", row.column(2, 4, kKeyGap)) || button == PadButton::x) apply({Event::Kind::key, "Backspace"});
    if (ui.button("Done", row.column(3, 4, kKeyGap)) || pass.event.is_back()) {
      pass.wishes.typed = entry_.text;
      pass.wishes.close = true;
    }
  }

  void draw_text(Canvas& canvas, Box box) const {
    std::vector<std::string_view> characters = text::characters(entry_.text);
    // The last one shows, since a controller gives no feel for what was typed.
    if (entry_.style.secret && !characters.empty()) std::fill(characters.begin(), characters.end() - 1, "•");
    std::string shown = "_";
    for (; !characters.empty(); characters.pop_back()) {
      if (canvas.width_of(std::string(characters.back()) + shown, kBodyText) > box.w - 2 * kPadding) break;
      shown.insert(0, characters.back());
    }
    canvas.panel(box, kNight, kRadius);
    canvas.text(shown, box.inset(kPadding, 0));
  }

  void type(std::string text) {
    apply({.kind = Event::Kind::text, .text = std::move(text)});
    if (layer_ == kCapitals && entry_.text.size() == 1) layer_ = kSmall;
  }

  void apply(const Event& event) {
    edit(entry_.text, caret_, event, entry_.style.max_characters);
    if (entry_.text.empty() && is_name()) layer_ = kCapitals;
  }

  [[nodiscard]] bool is_name() const { return text::lower_case(entry_.name).ends_with("name"); }

  TextEntry entry_;
  Caret caret_;
  std::size_t layer_ = entry_.text.empty() && is_name() ? kCapitals : kSmall;
};

}  // namespace

std::unique_ptr<Screen> keyboard_screen(TextEntry entry) { return std::make_unique<Keyboard>(std::move(entry)); }

}  // namespace mazechase::view
