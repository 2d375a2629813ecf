#include "client/ui/ui.hpp"

#include "client/ui/fitting.hpp"
#include "common/base/ranges.hpp"

namespace mazechase::view {
namespace {

using Kind = Event::Kind;

constexpr float kFocusLine = 2;
constexpr float kButtonText = 19;
constexpr float kSmallestButtonText = 13;
constexpr float kChoiceWidth = 210;
constexpr float kChevronSize = 15;
constexpr float kWheelStep = 70;
constexpr float kScrollBarWidth = 4;
constexpr float kEndless = 1e6F;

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
                event.button == PadButton::a) {}

void Ui::ignore_event() {
  event_ = {};
  gesture_ = {};
  way_ = Way::none;
  confirms_ = false;
}

// Returns whether the control has the focus.
bool Ui::enrol(const std::string& name, Box box, Rank rank) {
  targets_.push_back({name, box, rank});
  const bool points = gesture_.kind == Gesture::Kind::hover || gesture_.kind == Gesture::Kind::click;
  if (points && is_under(box, gesture_.at)) memory_.focus = name;
  return memory_.focus == name;
}

bool Ui::is_activated(bool focused, Box box) {
  if (!focused || !(confirms_ || is_clicked(box))) return false;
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

void Ui::plate(Box box, bool focused) {
  if (!box.overlaps(canvas_.in_sight())) return;
  canvas_.panel(box, focused ? kControl.mixed(kSky, 0.16F) : kControl, kRadius);
  if (focused) canvas_.panel(box, kGold, kRadius, kFocusLine);
}

bool Ui::button(const std::string& label, Box box, Rank rank) {
  constexpr float kHalo = 3;
  const bool focused = enrol(label, box, rank);
  if (focused) canvas_.panel(box.inset(-kHalo, -kHalo), kGold.faded(0.22F), kRadius + kHalo);
  canvas_.panel(box, focused ? kGold : kControl, kRadius);

  const std::string shown = label.substr(0, label.find("##"));
  const Box inside = box.inset(kPadding / 2, 0);
  const float wanted = std::min(kButtonText, box.h * 0.42F);
  const float size = size_that_fits(canvas_, shown, inside.w, wanted, kSmallestButtonText);
  const Colour unfocused_ink = rank == Rank::primary ? kGold : kInk;
  canvas_.text(shown, inside, {size, focused ? kNight : unfocused_ink, Align::centre});
  return is_activated(focused, box);
}

bool Ui::row(const std::string& name, Box box, Rank rank) {
  const bool focused = enrol(name, box, rank);
  plate(box, focused);
  return is_activated(focused, box);
}

bool Ui::icon_button(const std::string& name, Figure icon, Box box) {
  const bool pressed = row(name, box);
  canvas_.sprite(icon, box.centre(), box.h * 0.4F, kInk);
  return pressed;
}

bool Ui::corner_button(Figure icon, Box box) {
  canvas_.panel(box, kCard, kRadius);
  canvas_.sprite(icon, box.centre(), box.h * 0.4F, kDim);
  return is_clicked(box) && is_activated(true, box);
}

// Returns the value's box.
Box Ui::label_and_value(const std::string& label, const std::string& value, Box box) {
  Box rest = box.inset(kPadding, 0);
  const Box right = rest.cut_right(std::min(rest.w * 0.62F, kChoiceWidth));
  canvas_.text(label, rest, kNote);
  canvas_.text(value, right.inset(kChevronSize + 3, 0), {kBodyText, kInk, Align::centre});
  return right;
}

void Ui::fixed_choice(const std::string& label, const std::string& value, Box box) {
  canvas_.panel(box, kCard, kRadius);
  label_and_value(label, value, box);
}

int Ui::choice(const std::string& label, const std::string& value, Box box) {
  const bool focused = enrol(label, box, Rank::plain);
  plate(box, focused);
  const Box right = label_and_value(label, value, box);
  for (const Way way : {Way::left, Way::right}) {
    const Vec at = right.centre() + vec_of(way) * (right.w / 2 - kTightGap);
    canvas_.sprite(pointing(shapes::chevron, way), at, kChevronSize, focused ? kGold : kDim);
  }
  const bool goes_back = is_clicked(box) && std::abs(gesture_.at.x - right.x) < right.w / 4;
  if (is_activated(focused, box)) return goes_back ? -1 : 1;
  return take_step(focused);
}

void Ui::toggle(const std::string& label, bool& value, Box box) {
  constexpr Vec kTrack{46, 24};
  constexpr float kKnob = 18;
  if (row(label, box) || take_step(memory_.focus == label) != 0) value = !value;
  Box rest = box.inset(kPadding, 0);
  const Box track = Box::around(rest.cut_right(kTrack.x).centre(), kTrack.x, kTrack.y);
  canvas_.text(label, rest, kNote);
  canvas_.panel(track, value ? kGood : kRule, kTrack.y / 2);
  const Vec knob = track.centre() + vec_of(value ? Way::right : Way::left) * ((kTrack.x - kTrack.y) / 2);
  canvas_.sprite({}, knob, kKnob, value ? kNight : kDim);
}

Ui::Slide Ui::slider(const std::string& name, Box box, Rank rank) {
  const bool dragged = gesture_.kind == Gesture::Kind::drag && is_under(box, gesture_.from);
  if (dragged) memory_.focus = name;
  Slide slide{.focused = enrol(name, box, rank)};
  if (dragged || is_clicked(box)) slide.share = std::clamp((gesture_.at.x - box.x) / box.w, 0.F, 1.F);
  slide.confirmed = confirms_ && is_activated(slide.focused, box);
  slide.step = take_step(slide.focused);
  return slide;
}

Ui::Surface Ui::surface(const std::string& name, Box box, Rank rank) {
  return enrol(name, box, rank) ? Surface{true, confirms_, way_} : Surface{};
}

void Ui::scrolling(const std::string& name, Box window, const std::function<void(Box& area)>& lay_out) {
  float& scrolled = memory_.scrolled[name];
  Region region{.name = name, .window = window, .scrolled = scrolled, .first_target = targets_.size()};
  Box area{window.x, window.y - scrolled, window.w, kEndless};
  canvas_.clipped(window.inset(-kGap, -kTightGap / 2), [&] { lay_out(area); });
  region.end_target = targets_.size();
  // Less the gap that follows the last row.
  region.overflow = std::max(area.y - kGap + scrolled - window.bottom(), 0.F);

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
  region_ = region;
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
  float& scrolled = memory_.scrolled[region.name];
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
  const auto current = ranges::find(targets_, memory_.focus, &FocusTarget::name);
  const FocusTarget* next = nullptr;
  if (current == targets_.end()) {
    next = &*ranges::max_element(targets_, std::less<>(), &FocusTarget::rank);
  } else if (event_.kind == Kind::key && event_.key == "Tab") {
    const std::size_t step = event_.shift ? targets_.size() - 1 : 1;
    next = &targets_[(current - targets_.begin() + step) % targets_.size()];
  } else if (way_ != Way::none) {
    next = &neighbour(targets_, *current, way_);
  } else {
    return;
  }

  // A region with nothing to focus is only there to be read, and the keys scroll it instead.
  const bool is_reading = region_ && region_->first_target == region_->end_target && region_->overflow > 0;
  if (is_reading && vec_of(way_).y != 0) {
    float& scrolled = memory_.scrolled[region_->name];
    const float before = scrolled;
    scrolled = std::clamp(scrolled + vec_of(way_).y * kWheelStep, 0.F, region_->overflow);
    if (scrolled != before) return;
  }
  memory_.focus = next->name;
  if (region_) bring_into_sight(*region_, *next);
}

}  // namespace mazechase::view
