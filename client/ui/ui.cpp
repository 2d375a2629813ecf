#include "client/ui/ui.hpp"

#include <utility>
#include "common/base/ranges.hpp"

namespace mazechase::view {
namespace {

using Kind = Event::Kind;

constexpr float kFocusLine = 2;
constexpr float kWheelStep = 70;
constexpr float kScrollBarWidth = 4;
constexpr std::size_t kStillOpen = SIZE_MAX;

// The arrows work in menus whatever they are bound to.
Way arrow_of(const Event& event) {
  if (event.kind == Kind::pad) return event.way;
  if (event.key == "Up") return Way::up;
  if (event.key == "Left") return Way::left;
  if (event.key == "Down") return Way::down;
  return event.key == "Right" ? Way::right : Way::none;
}

}  // namespace

Ui::Ui(Canvas& canvas, const Event& event, const Gesture& gesture, Way steered, UiMemory& memory)
    : canvas_(canvas),
      memory_(memory),
      event_(event),
      gesture_(gesture),
      way_(arrow_of(event) != Way::none ? arrow_of(event) : steered),
      confirms_(event.is_press_of("Return") || event.is_press_of("Keypad Enter") || event.is_press_of("Space") ||
                event.button == PadButton::a || event.kind == Kind::control_pressed) {
  if (event.kind == Kind::control_focused || event.kind == Kind::control_pressed)
    focus_before_ = std::exchange(memory_.focus, event.text);
  if (gesture.kind == Gesture::Kind::hover) memory_.hovered.clear();
}

void Ui::enter(const std::string& layer) {
  std::vector<UiMemory::Layer>& layers = memory_.layers;
  const auto known = ranges::find(layers, layer, &UiMemory::Layer::id);
  if (known == layers.end()) {
    if (!layers.empty()) layers.back().focus = std::exchange(memory_.focus, {});
    layers.push_back({layer});
  } else if (std::next(known) != layers.end()) {
    memory_.focus = known->focus;
    layers.erase(std::next(known), layers.end());
  }
}

void Ui::show(const Element& tree, Box box) {
  if (!tree.is_empty()) tree.place(box);
  if (const auto on_press = std::exchange(pressed_, nullptr)) on_press();
}

void Ui::ignore_event() {
  event_ = {};
  gesture_ = {};
  way_ = Way::none;
  confirms_ = false;
}

// Returns whether the control has the focus. A mouse that strays must not take it from somebody who is typing.
bool Ui::enrol(const std::string& id, Box box, Rank rank, Hover hover) {
  const bool scrolls = region_ && region_->end_target == kStillOpen;
  targets_.push_back({id, box, rank, scrolls ? std::optional(region_->window) : std::nullopt});
  if (gesture_.kind == Gesture::Kind::hover && is_under(box, gesture_.at)) {
    memory_.hovered = id;
    if (hover == Hover::focuses && memory_.edited.empty()) memory_.focus = id;
  }
  if (is_clicked(box)) memory_.focus = id;
  return memory_.focus == id;
}

bool Ui::is_activated(bool focused, Box box, bool repeats) {
  const bool is_meant = is_clicked(box) && (repeats || !gesture_.is_echo);
  if (!focused || !(confirms_ || is_meant)) return false;
  ignore_event();
  used_ = true;
  return true;
}

int Ui::take_step(bool focused) {
  const int step = focused ? static_cast<int>(vec_of(way_).x) : 0;
  if (step == 0) return 0;
  ignore_event();
  used_ = true;
  return step;
}

void Ui::plate(const std::string& id, Box box) {
  if (!box.overlaps(canvas_.in_sight())) return;
  const bool focused = memory_.focus == id;
  canvas_.panel(box, focused || memory_.hovered == id ? kControl.mixed(kSky, 0.16F) : kControl, kRadius);
  if (focused) canvas_.panel(box, kGold, kRadius, kFocusLine);
}

Ui::Slide Ui::slider(const Control& control, const std::string& value, Box box) {
  canvas_.narrator().add({Role::slider, control.id, control.name, value, {}, box});
  const bool dragged = gesture_.kind == Gesture::Kind::drag && is_under(box, gesture_.from);
  if (dragged) memory_.focus = control.id;
  Slide slide{.focused = enrol(control.id, box, control.rank)};
  if (dragged || is_clicked(box)) slide.share = std::clamp((gesture_.at.x - box.x) / box.w, 0.F, 1.F);
  slide.confirmed = confirms_ && is_activated(slide.focused, box, false);
  slide.step = take_step(slide.focused);
  return slide;
}

Ui::Surface Ui::surface(const Control& control, Box box) {
  canvas_.narrator().add({Role::surface, control.id, control.name, {}, {}, box});
  return enrol(control.id, box, control.rank) ? Surface{true, confirms_, way_} : Surface{};
}

Element Ui::scrolling(const std::string& id, Element content) {
  if (content.is_empty()) return {};
  Element window = content;
  window.height = [height = content.height](float width) {
    const Extent whole = height(width);
    return Extent{std::min(whole.least, kThumb + kGap), whole.natural};
  };
  window.place = [this, id, content = std::move(content)](Box box) { scroll(id, content, box); };
  return window;
}

void Ui::scroll(const std::string& id, const Element& content, Box window) {
  const float overflow = std::max(std::floor(content.height(window.w).least - window.h), 0.F);
  float& scrolled = memory_.scrolled[id];
  scrolled = std::min(scrolled, overflow);
  Region& region = region_.emplace(Region{id, window, scrolled, overflow, targets_.size(), kStillOpen});
  canvas_.clipped(window.inset(-kGap, -kTightGap / 2), [&] {
    content.place({window.x, window.y - scrolled, window.w, window.h + overflow});
  });
  region.end_target = targets_.size();
  if (region.overflow > 0) {
    const float shown = window.h / (window.h + region.overflow);
    const Box bar{window.right() + kScrollBarWidth, window.y + scrolled * shown, kScrollBarWidth,
                  std::max(window.h * shown, kGap)};
    canvas_.panel(bar, kDim.faded(0.6F), kScrollBarWidth / 2);
  }
  if (event_.kind == Kind::wheel) scrolled += vec_of(event_.way).y * kWheelStep;
  if (event_.key == "PageUp" || event_.key == "PageDown")
    scrolled += (event_.key == "PageUp" ? -1.F : 1.F) * (window.h - kThumb);
  if (gesture_.kind == Gesture::Kind::drag && gesture_.touch && window.contains(gesture_.from))
    scrolled -= gesture_.moved.y;
  scrolled = std::clamp(scrolled, 0.F, region.overflow);
}

// Moves the controls to where they would be if the region showed whole, so that the focus goes through them in order.
void Ui::unfold(const Region& region) {
  for (std::size_t i = 0; i < targets_.size(); ++i) {
    Box& box = targets_[i].box;
    if (i >= region.first_target && i < region.end_target) {
      box.y += region.scrolled;
    } else if (box.y >= region.window.bottom()) {
      box.y += region.overflow;
    }
  }
}

void Ui::bring_into_sight(const Region& region, const FocusTarget& target) {
  const auto index = static_cast<std::size_t>(&target - targets_.data());
  if (index < region.first_target || index >= region.end_target) return;
  float& scrolled = memory_.scrolled[region.id];
  scrolled = std::max(scrolled, target.box.bottom() - region.window.bottom());
  scrolled = std::min(scrolled, target.box.y - region.window.y);
  // What stands above the first control or below the last can be reached in no other way.
  if (index == region.first_target && target.box.bottom() <= region.window.bottom()) scrolled = 0;
  scrolled = std::clamp(scrolled, 0.F, region.overflow);
}

void Ui::finish() {
  if (memory_.edited != memory_.focus) memory_.edited.clear();
  if (targets_.empty()) return memory_.focus.clear();
  if (region_) unfold(*region_);
  if (!focus_before_.empty() && ranges::count(targets_, memory_.focus, &FocusTarget::id) == 0)
    memory_.focus = focus_before_;
  const auto current = ranges::find(targets_, memory_.focus, &FocusTarget::id);
  const FocusTarget* next = nullptr;
  if (current == targets_.end()) {
    next = &*ranges::max_element(targets_, std::less<>(), &FocusTarget::rank);
  } else if (event_.kind == Kind::key && event_.key == "Tab") {
    const std::size_t step = event_.shift ? targets_.size() - 1 : 1;
    next = &targets_[(current - targets_.begin() + step) % targets_.size()];
  } else if (event_.kind == Kind::control_focused) {
    next = &*current;
  } else if (way_ != Way::none) {
    next = &neighbour(targets_, *current, way_);
  } else {
    return;
  }

  // A region with nothing to focus is only there to be read, and the keys scroll it instead.
  const bool is_reading = region_ && region_->first_target == region_->end_target && region_->overflow > 0;
  if (is_reading && vec_of(way_).y != 0) {
    float& scrolled = memory_.scrolled[region_->id];
    const float before = scrolled;
    scrolled = std::clamp(scrolled + vec_of(way_).y * kWheelStep, 0.F, region_->overflow);
    if (scrolled != before) return;
  }
  memory_.focus = next->id;
  if (region_) bring_into_sight(*region_, *next);
}

}  // namespace mazechase::view
