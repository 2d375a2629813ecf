#include "tests/screens/harness/inspection.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace mazechase::test {
namespace {

constexpr float kLeeway = 1.5F;

struct SeenText {
  view::Label label;
  view::Box box;
  std::optional<view::Box> clip;

  [[nodiscard]] view::Box visible() const { return box.within(clip.value_or(box)); }
};

bool lies_within(view::Box inner, view::Box outer) {
  return inner.x >= outer.x - kLeeway && inner.y >= outer.y - kLeeway && inner.right() <= outer.right() + kLeeway &&
         inner.bottom() <= outer.bottom() + kLeeway;
}

bool collide(view::Box one, view::Box other) {
  const view::Box shared = one.within(other);
  return shared.w > kLeeway && shared.h > kLeeway;
}

// Without what a dialog has veiled, and without the tags and points that move with the actors.
std::vector<SeenText> texts_in(const view::Output& output, view::Canvas& canvas) {
  std::vector<SeenText> texts;
  std::optional<view::Box> clip;
  std::optional<view::Box> board = output.board;
  for (const view::DrawList::Item& item : output.picture.items) {
    if (const auto* const next = std::get_if<view::Clip>(&item)) clip = next->box;
    if (const auto* const panel = std::get_if<view::Panel>(&item); panel != nullptr && panel->box == canvas.whole()) {
      texts.clear();
      board.reset();
    }
    const auto* const label = std::get_if<view::Label>(&item);
    if (label == nullptr) continue;
    const view::Box box{label->start.x, label->start.y - label->size / 2, canvas.width_of(label->text, label->size),
                        label->size};
    const bool moves_with_the_actors = board && (clip || board->contains(box.centre()));
    const bool is_an_edge = !texts.empty() && texts.back().label.text == label->text &&
                            (texts.back().label.start - label->start).length() < 8;
    if (!moves_with_the_actors && !is_an_edge) texts.push_back({*label, box, clip});
  }
  return texts;
}

bool is_a_name_that_can_be_told(const std::string& shown, const std::vector<std::string>& names) {
  constexpr std::size_t kLeastLetters = 5;
  const std::string start = shown.substr(0, shown.rfind("…"));
  return start.size() >= kLeastLetters &&
         std::ranges::any_of(names, [&](const std::string& name) { return name.starts_with(start); });
}

view::Box visible_part(const view::FocusTarget& control) {
  return control.box.within(control.window.value_or(control.box));
}

void inspect_controls(const view::Output& output, view::Box window, std::vector<std::string>& flaws) {
  for (const view::FocusTarget& control : output.controls) {
    // One that scrolls needs only the width, and a region to show in.
    view::Box needed = control.box;
    if (control.window) needed = {needed.x, control.window->y, needed.w, control.window->h};
    if (!lies_within(needed, window)) flaws.push_back(fmt::format("[{}] is off the screen", control.id));
    const float least_width = control.id.starts_with("key ") ? 0 : view::kThumb;  // those are for controllers
    if (std::min(control.box.h, needed.h) < view::kThumb - kLeeway || control.box.w < least_width - kLeeway)
      flaws.push_back(fmt::format("[{}] is too small for a thumb", control.id));
    for (const view::FocusTarget* other = output.controls.data(); other != &control; ++other) {
      if (other->id == control.id || collide(visible_part(*other), visible_part(control)))
        flaws.push_back(fmt::format("[{}] is on [{}]", control.id, other->id));
    }
  }
}

void inspect_outline(const view::Output& output, std::vector<std::string>& flaws) {
  for (const view::FocusTarget& control : output.controls) {
    const auto node = std::ranges::find(output.outline.nodes, control.id, &view::Outline::Node::id);
    if (node == output.outline.nodes.end() || (node->name.empty() && node->value.empty()))
      flaws.push_back(fmt::format("[{}] has no name for a screen reader", control.id));
  }
}

std::vector<std::string> flaws_on(view::Canvas& canvas, const view::Output& output,
                                  const std::vector<std::string>& names) {
  std::vector<std::string> flaws;
  const std::vector<SeenText> texts = texts_in(output, canvas);
  for (const SeenText& seen : texts) {
    const std::string& text = seen.label.text;
    if (seen.label.is_cut && !(output.board && is_a_name_that_can_be_told(text, names)))
      flaws.push_back(fmt::format("'{}' is cut", text));
    const view::Box across = seen.clip ? view::Box{seen.box.x, seen.clip->y, seen.box.w, 0} : seen.box;
    if (!lies_within(across, canvas.whole())) flaws.push_back(fmt::format("'{}' is off the screen", text));
    for (const SeenText* other = texts.data(); other != &seen; ++other) {
      if (collide(other->visible(), seen.visible()))
        flaws.push_back(fmt::format("'{}' is on '{}'", text, other->label.text));
    }
    for (const view::FocusTarget& control : output.controls) {
      if (collide(seen.visible(), visible_part(control)) && !lies_within(seen.box, control.box))
        flaws.push_back(fmt::format("'{}' crosses the edge of [{}]", text, control.id));
    }
  }
  inspect_controls(output, canvas.whole(), flaws);
  inspect_outline(output, flaws);
  return flaws;
}

}  // namespace

std::vector<std::string> flaws_in(const view::Output& output, view::Display& display,
                                  const std::vector<std::string>& names) {
  view::Canvas canvas(display);
  const bool is_seen_from_afar = canvas.scale() != output.picture.scale;
  view::Canvas far = view::Canvas::from_afar(display);
  return flaws_on(is_seen_from_afar ? far : canvas, output, names);
}

}  // namespace mazechase::test
