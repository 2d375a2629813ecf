#include "client/screens/screens.hpp"
#include "client/shell/frames.hpp"

namespace mazechase::view {
namespace {

class Keys final : public Screen {
  void run(Pass& pass) override {
    pass.status.takes_every_key = true;
    if (waiting_) return wait_for_key(pass, *waiting_);
    Ui& ui = pass.ui;
    const Element reset = ui.button({"reset", [&] { pass.settings.keys = {}; }}, tr("Back to the usual keys"));
    const Element body = column(
        {two_columns(list(pass, Action::up, Action::right_2),
                     column({list(pass, Action::find_me, Action::screenshot), reset})),
         ui.text(
             tr("A controller steers with its pad or left stick. A chooses, B or Start opens the menu or goes back, "
                "Y finds you, the left shoulder talks, X shows the ghosts' targets, and Select the network graph."),
             {kSmallText + 1, kDim})});
    if (!show_page(pass, {.id = "keys", .heading = tr_in("of the keyboard", "Keys"), .width = 820, .body = body}))
      pass.close();
  }

  Element list(Pass& pass, Action first, Action last) {
    Ui& ui = pass.ui;
    Elements rows;
    for (auto index = static_cast<std::size_t>(first); index <= static_cast<std::size_t>(last); ++index) {
      const auto action = static_cast<Action>(index);
      const Element words =
          row({flexible(ui.text(translated(kActions[index].label), kNote)), ui.label(pass.key_label(action))});
      rows.push_back(ui.tile({"action " + std::to_string(index), [this, action] { waiting_ = action; }, Rank::primary},
                             padded(words, {kPadding, 4})));
    }
    return column(rows);
  }

  void wait_for_key(Pass& pass, Action action) {
    const bool is_key = pass.event.kind == Event::Kind::key && !pass.event.repeat;
    if (is_key) pass.ui.ignore_event();
    draw_backdrop(pass.canvas);
    const bool gives_up = waiting_dialog(pass, translated(kActions[static_cast<std::size_t>(action)].label),
                                         tr("Press the key to use."), tr("Cancel")) ||
                          pass.event.is_back();
    if (is_key && !gives_up) pass.settings.keys.bind(action, pass.event.key);
    if (is_key || gives_up) waiting_.reset();
  }

  std::optional<Action> waiting_;
};

}  // namespace

std::unique_ptr<Screen> keys_screen() { return std::make_unique<Keys>(); }

}  // namespace mazechase::view
