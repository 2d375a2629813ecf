// A keyboard on the screen, for a controller.
#include "client/shell/frames.hpp"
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
    Ui& ui = pass.ui;
    const std::size_t next_layer = (layer_ + 1) % kLayers.size();
    const auto shift = [&] { layer_ = next_layer; };
    const auto space = [&] { type(" "); };
    const auto erase = [&] { apply({Event::Kind::key, "Backspace"}); };
    const auto finish = [&] {
      pass.commands.typed = entry_.text;
      pass.close();
    };
    Elements keys;
    for (const std::string_view character : text::characters(kLayers[layer_].keys)) {
      const std::string key(character);
      // By its place, so that the focus stays when the layer changes.
      const Control control{
          .id = "key " + std::to_string(keys.size()), .on_press = [this, key] { type(key); }, .repeats = true};
      keys.push_back(ui.tile(control, ui.label(key, {kBodyText, kInk, Align::centre})));
    }
    const Element commands = spread({ui.button({"layer", shift, Rank::plain, true}, kLayers[next_layer].name),
                                     ui.button({"space", space, Rank::plain, true}, tr_in("a key", "Space")),
                                     ui.button({"erase", erase, Rank::plain, true}, tr_in("a key", "Erase")),
                                     ui.button({"done", finish}, tr("Done"))},
                                    kKeyGap);
    draw_backdrop(pass.canvas);
    show_dialog(
        pass, {.id = "keyboard",
               .heading = entry_.name,
               .width = kKeyboardWidth,
               .body = column({table(keys, kColumns, kKeyGap), commands,
                               ui.text(tr("X erases, Y is a space, and B is done."), {kTinyText, kDim, Align::centre})},
                              kKeyGap),
               .buttons = drawing({kThumb, kThumb}, [&](Box box) { draw_text(pass.canvas, box); })});
    if (pass.event.button == PadButton::left_shoulder) shift();
    if (pass.event.button == PadButton::y) space();
    if (pass.event.button == PadButton::x) erase();
    if (pass.event.is_back()) finish();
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
    if (entry_.text.empty() && entry_.style.is_a_name) layer_ = kCapitals;
  }

  TextEntry entry_;
  Caret caret_;
  std::size_t layer_ = entry_.text.empty() && entry_.style.is_a_name ? kCapitals : kSmall;
};

}  // namespace

std::unique_ptr<Screen> keyboard_screen(TextEntry entry) { return std::make_unique<Keyboard>(std::move(entry)); }

}  // namespace mazechase::view
