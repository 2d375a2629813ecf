#include "client/screens/frames.hpp"
#include "client/screens/screens.hpp"

namespace mazechase::view {
namespace {

constexpr float kKeysWidth = 820;
constexpr Vec kDialogSize{420, 86};

class Keys final : public Screen {
  void run(Pass& pass) override {
    pass.wishes.takes_every_key = true;
    if (waiting_) return wait_for_key(pass, *waiting_);
    pass.ui.scrolling("keys", page(pass, "Keys", kKeysWidth), [&](Box& area) {
      const int columns = columns_for(pass.canvas);
      Box steering = area.column(0, columns, kColumnGap);
      list(pass, steering, Action::up, Action::right_2);
      Box others = columns == 1 ? steering : area.column(1, columns, kColumnGap);
      list(pass, others, Action::find_me, Action::screenshot);
      if (pass.ui.button("Back to the usual keys", others.cut_top(kRowHeight, kGap))) pass.settings.keys = {};
      area.y = std::max(steering.y, others.y) + kGap;
      pass.canvas.paragraph(
          "A controller steers with its pad or left stick. A chooses, B or Start opens the menu or goes back, "
          "Y finds you, the left shoulder talks, X shows the ghosts' targets, and Select the network graph.",
          area, {kSmallText + 1, kDim});
      area.cut_top(kGap);
    });
  }

  void list(Pass& pass, Box& area, Action first, Action last) {
    for (auto index = static_cast<std::size_t>(first); index <= static_cast<std::size_t>(last); ++index) {
      const auto action = static_cast<Action>(index);
      const std::string label(kActions[index].label);
      const Box row = area.cut_top(kRowHeight, kGap);
      if (pass.ui.row(label, row, Rank::primary)) waiting_ = action;
      pass.canvas.text(label, row.inset(kPadding, 0), kNote);
      pass.canvas.text(pass.key_label(action), row.inset(kPadding, 0), {kBodyText, kInk, Align::right});
    }
  }

  void wait_for_key(Pass& pass, Action action) {
    const std::string label(kActions[static_cast<std::size_t>(action)].label);
    Box area = dialog(pass.canvas, label, kDialogSize);
    const bool cancelled = pass.event.is_back();
    const bool is_key = pass.event.kind == Event::Kind::key && !pass.event.repeat;
    if (is_key) pass.ui.ignore_event();
    pass.canvas.paragraph("Press the key to use.", area, kCentredNote);
    // It has the row's name, so that the row has the focus again afterwards.
    const Box cancel = area.cut_bottom(kRowHeight);
    const bool clicked = pass.ui.row(label, cancel);
    pass.canvas.text("Cancel", cancel, {kBodyText, kInk, Align::centre});
    if (is_key && !cancelled) pass.settings.keys.bind(action, pass.event.key);
    if (is_key || cancelled || clicked) waiting_.reset();
  }

  std::optional<Action> waiting_;
};

}  // namespace

std::unique_ptr<Screen> keys_screen() { return std::make_unique<Keys>(); }

}  // namespace mazechase::view
