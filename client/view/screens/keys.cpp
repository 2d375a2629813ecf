#include "client/view/screens/screens.hpp"

namespace mazechase::view {
namespace {

class Keys final : public Screen {
  void run(Pass& pass) override {
    pass.wishes.takes_every_key = true;
    if (waiting_) return wait_for_key(pass, *waiting_);
    Box area = page(pass, "Keys", 820);
    Box steering = area.column(0, 2, 24);
    Box others = area.column(1, 2, 24);
    for (std::size_t index = 0; index < kActions.size(); ++index) {
      const auto action = static_cast<Action>(index);
      const std::string label(kActions[index].label);
      const Box row = (action <= Action::right_2 ? steering : others).cut_top(kRowHeight, kGap);
      if (pass.ui.row(label, row, Ui::Rank::primary)) waiting_ = action;
      pass.canvas.text(label, row.inset(16, 0), {17, kDim});
      pass.canvas.text(pass.key_label(action), row.inset(16, 0), {18, kInk, Align::right});
    }
    others.cut_top(kRowHeight, kGap);
    if (pass.ui.button("Back to the usual keys", others.cut_top(kRowHeight))) pass.settings.keys = {};
    area.cut_top(8 * (kRowHeight + kGap), 12);
    pass.canvas.paragraph(
        "A controller steers with its pad or left stick. A chooses, B or Start opens the menu or goes back, "
        "Y finds you, X shows the ghosts' targets, and Select the network graph.",
        area, {15, kDim});
  }

  void wait_for_key(Pass& pass, Action action) {
    const std::string label(kActions[static_cast<std::size_t>(action)].label);
    Box area = dialog(pass.canvas, label, 420, 86);
    const bool cancelled = pass.event.is_back();
    const bool is_key = pass.event.kind == Event::Kind::key && !pass.event.repeat;
    if (is_key) pass.ui.ignore_event();
    pass.canvas.text("Press the key to use.", area.cut_top(24), {17, kDim, Align::centre});
    // It has the row's name, so that the row has the focus again afterwards.
    const Box cancel = area.cut_bottom(kRowHeight);
    const bool clicked = pass.ui.row(label, cancel);
    pass.canvas.text("Cancel", cancel, {18, kInk, Align::centre});
    if (is_key && !cancelled) pass.settings.keys.bind(action, pass.event.key);
    if (is_key || cancelled || clicked) waiting_.reset();
  }

  std::optional<Action> waiting_;
};

}  // namespace

std::unique_ptr<Screen> keys_screen() { return std::make_unique<Keys>(); }

}  // namespace mazechase::view
