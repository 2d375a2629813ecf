#include "client/screens/screens.hpp"
#include "client/shell/frames.hpp"

namespace mazechase::view {

namespace {

class Languages final : public Screen {
  void run(Pass& pass) override {
    constexpr float kNarrowest = 250;
    Elements tiles{tile_of(pass, {}, tr_in("as the system says", "Automatic"))};
    for (const auto& [code, name] : lang::languages())
      tiles.push_back(tile_of(pass, std::string(code), std::string(name)));
    const Element note = pass.ui.text(
        tr("The translations were made by a language model, and nobody has reviewed them."), {kTinyText, kDim});
    const Page page{
        .id = "languages", .heading = tr("Language"), .body = column({grid(tiles, kNarrowest, kTightGap), note})};
    if (!show_page(pass, page)) pass.close();
  }

  static Element tile_of(Pass& pass, const std::string& code, const std::string& name) {
    Ui& ui = pass.ui;
    // A flag or a link may have put another in the place of the one that is set.
    const bool is_chosen = pass.settings.language.empty() ? code.empty() : code == lang::current().code();
    const bool has_font = pass.display.can_draw(name);
    const auto choose = [&pass, code, has_font] {
      if (!has_font)
        return pass.toast(tr("This computer has no font for that language. Install one, and start the game again."));
      pass.settings.language = code;
      pass.platform.note_language_choice(code);
      pass.close();
    };
    const Element content =
        row({flexible(ui.label(has_font ? name : code)), when(is_chosen, ui.icon({shapes::tick}, kSmallText, kGood))});
    return ui.tile({.id = "language " + code,
                    .on_press = choose,
                    .rank = is_chosen ? Rank::primary : Rank::plain,
                    .is_chosen = is_chosen},
                   padded(content, {kPadding, 4}));
  }
};

}  // namespace

std::unique_ptr<Screen> languages_screen() { return std::make_unique<Languages>(); }

}  // namespace mazechase::view
