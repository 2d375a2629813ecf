#include <fmt/format.h>
#include "client/art/ghost_art.hpp"
#include "client/art/item_art.hpp"
#include "client/match/modes/mode_view.hpp"
#include "client/screens/screens.hpp"
#include "client/session/steering.hpp"
#include "client/shell/frames.hpp"
#include "common/sim/items/item.hpp"
#include "common/sim/rules/catalog.hpp"

namespace mazechase::view {
namespace {

Element on_a_card(Pass& pass, const Element& content) {
  return on_top_of([&pass](Box box) { pass.canvas.card(box); }, padded(content, {kGap, kGap}));
}

Element tips_of(Pass& pass, const ModeView& view) {
  constexpr Extent kTipWidth{190, 300};
  Ui& ui = pass.ui;
  Elements cards;
  for (const Tip& tip : view.tips) {
    const Element sketch = drawing(Sketch::kSize, [&](Box box) {
      tip.draw({pass.canvas, pass.settings.palette(), box.centre()});
    });
    const Element content = column({sketch, ui.heading(translated(tip.heading), {kHeadingText, kGold, Align::centre}),
                                    ui.text(translated(tip.text), {kSmallText + 1, kInk, Align::centre})},
                                   kTightGap);
    cards.push_back(with_width(on_a_card(pass, content), kTipWidth));
  }
  return spread(cards);
}

Element item_cards(Pass& pass, const sim::Mode& mode) {
  constexpr float kItemSize = 40;
  constexpr float kNarrowestCard = 160;
  Ui& ui = pass.ui;
  if (!mode.traits().needs_rivals) return {};
  Elements cards;
  for (const sim::ItemKind item : sim::kItemKinds) {
    if (mode.traits().can_be_dark && !sim::item_of(item).suits_a_hunt) continue;
    const ItemArt& art = art_of(item);
    const Element figure = drawing({kItemSize, kItemSize + kGap},
                                   [&pass, item](Box box) { draw_item(pass.canvas, box.centre(), kItemSize, item); });
    cards.push_back(
        on_a_card(pass, column({figure, ui.label(translated(art.title), {kBodyText, art.colour, Align::centre}),
                                ui.text(translated(art.help), {kSmallText - 1, kDim, Align::centre})},
                               0)));
  }
  return column({ui.text(tr("An item goes off when you run into it."), kCentredNote), grid(cards, kNarrowestCard)});
}

Element ghost_cards(Pass& pass) {
  constexpr float kGhostSize = 52;
  Ui& ui = pass.ui;
  Elements cards;
  for (int index = 0; index < sim::kGhostKinds; ++index) {
    const auto kind = static_cast<sim::GhostKind>(index);
    const Colour colour = pass.settings.palette().of(kind);
    const Element figure = drawing({kGhostSize, kGhostSize + kGap}, [=, &pass](Box box) {
      draw_ghost(pass.canvas, {box.centre(), kGhostSize, sim::Direction::down}, kind, colour);
    });
    cards.push_back(
        on_a_card(pass, column({figure, ui.label(translated(art_of(kind).title), {kBodyText, colour, Align::centre}),
                                ui.text(translated(art_of(kind).habit), {kSmallText - 1, kDim, Align::centre})},
                               0)));
  }
  return spread(cards);
}

std::string how_to_steer(const Pass& pass) {
  if (pass.display.is_touched())
    return tr("Swipe anywhere to steer. You need not lift your finger between turns. A tap shows where you are.");
  return tr("Steer with {keys}, or a controller. {key} shows where you are, and Esc opens the menu.",
            Steering(1, {}).describe(0, pass.settings.keys, pass.display), pass.key_label(Action::find_me)) +
         '\n' + tr("To share this computer, choose Add player in the lobby.");
}

class Help final : public Screen {
 public:
  explicit Help(std::string mode)
      : mode_(find_view(mode) != nullptr ? std::move(mode) : std::string(sim::kDefaultMode)) {}

 private:
  void run(Pass& pass) override {
    Ui& ui = pass.ui;
    const ModeView& view = *find_view(mode_);
    const Element choice = ui.choice(
        "game", tr("Game"), wire::title_of_game(mode_),
        [&](int step) { mode_ = stepped(sim::mode_names(), mode_, step); }, Rank::primary);
    const Element body = column({tips_of(pass, view), item_cards(pass, sim::mode_named(mode_)),
                                 ui.text(translated(view.on_other_rules), {kSmallText, kDim, Align::centre}),
                                 ghost_cards(pass), ui.text(how_to_steer(pass), {kNoteText - 1, kDim, Align::centre})});
    const Element controls =
        row({growing(ui.button({"lesson", [&] { pass.open(lesson_screen()); }}, tr("Try it"))), growing(choice)},
            kTightGap);
    if (!show_page(
            pass, {.id = "help", .heading = tr("How to play"), .width = 940, .beside_heading = controls, .body = body}))
      pass.close();
  }

  std::string mode_;
};

}  // namespace

std::unique_ptr<Screen> help_screen(std::string mode) { return std::make_unique<Help>(std::move(mode)); }

}  // namespace mazechase::view
