#include "client/view/ui.hpp"

#include <limits>

#include "client/view/steering.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

using Kind = Event::Kind;
using sim::Direction;

constexpr float kRadius = 12;
constexpr float kPadding = 16;

Direction arrow_of(const Event& event) {
  // The arrows work in menus whatever they are bound to.
  const auto steer = Steering(1, 0).of(event, Bindings());
  return steer && (event.kind == Kind::pad || event.key.size() > 1) ? steer->direction : Direction::none;
}

void edit(std::string& text, const Event& event, std::size_t max_characters) {
  if (event.key == "Delete") text.clear();
  if (event.key == "Backspace" && !text.empty()) text.resize(text.size() - text::characters(text).back().size());
  if (event.kind != Kind::text) return;
  const std::string added = event.text == " " ? " " : text::clean_line(event.text, max_characters, 4 * max_characters);
  for (const std::string_view character : text::characters(added)) {
    if (text::characters(text).size() < max_characters && text.size() < 4 * max_characters) text += character;
  }
}

// The space between two stretches of a line.
float gap_between(float start, float length, float other_start, float other_length) {
  return std::max({other_start - start - length, start - other_start - other_length, 0.F});
}

}  // namespace

Ui::Ui(Canvas& canvas, const Event& event, const Bindings& keys, std::string& focus)
    : canvas_(canvas), focus_(focus), event_(event), pointer_(event.at * (1 / canvas.scale())), way_(arrow_of(event)) {
  if (const auto steer = Steering(1, 0).of(event, keys); steer && way_ == Direction::none) way_ = steer->direction;
  confirms_ = event.is_press_of("Return") || event.is_press_of("Keypad Enter") || event.is_press_of("Space") ||
              event.button == PadButton::a;
}

void Ui::ignore_event() {
  event_ = {};
  way_ = Direction::none;
  confirms_ = false;
}

bool Ui::enrol(const std::string& name, Box box, Rank rank) {
  targets_.push_back({name, box, rank});
  const bool points = event_.kind == Kind::point || event_.kind == Kind::click;
  if (points && box.contains(pointer_)) focus_ = name;
  return focus_ == name;
}

bool Ui::is_activated(bool focused, Box box) {
  if (!focused || !(confirms_ || (event_.kind == Kind::click && box.contains(pointer_)))) return false;
  ignore_event();
  return used_ = true;
}

int Ui::take_step(bool focused) {
  const int step = focused ? sim::offset(way_).x : 0;
  if (step != 0) ignore_event();
  used_ = used_ || step != 0;
  return step;
}

void Ui::plate(Box box, bool focused) {
  canvas_.panel(box, focused ? kControl.mixed(kSky, 0.16F) : kControl, kRadius);
  if (focused) canvas_.panel(box, kGold, kRadius, 2);
}

bool Ui::button(const std::string& label, Box box, Rank rank) {
  const bool focused = enrol(label, box, rank);
  if (focused) canvas_.panel(box.inset(-3, -3), kGold.faded(0.22F), kRadius + 3);
  canvas_.panel(box, focused ? kGold : kControl, kRadius);
  const Colour ink = focused ? kNight : rank == Rank::primary ? kGold : kInk;
  canvas_.text(label.substr(0, label.find("##")), box.inset(8, 0), {std::min(19.F, box.h * 0.42F), ink, Align::centre});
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

int Ui::choice(const std::string& label, const std::string& value, Box box, bool enabled) {
  const bool focused = enabled && enrol(label, box, Rank::plain);
  enabled ? plate(box, focused) : canvas_.panel(box, kCard, kRadius);
  Box rest = box.inset(kPadding, 0);
  const Box right = rest.cut_right(std::min(rest.w * 0.62F, 210.F));
  canvas_.text(label, rest, {17, kDim});
  canvas_.text(value, right.inset(18, 0), {18, kInk, Align::centre});
  if (!enabled) return 0;
  for (const Direction way : {Direction::left, Direction::right}) {
    const Vec at = right.centre() + Vec{static_cast<float>(sim::offset(way).x) * (right.w / 2 - 6), 0};
    canvas_.sprite({Shape::chevron, static_cast<int>(way)}, at, 15, focused ? kGold : kDim);
  }
  const bool goes_back = event_.kind == Kind::click && std::abs(pointer_.x - right.x) < right.w / 4;
  return is_activated(focused, box) ? (goes_back ? -1 : 1) : take_step(focused);
}

void Ui::toggle(const std::string& label, bool& value, Box box) {
  if (row(label, box) || take_step(focus_ == label) != 0) value = !value;
  Box rest = box.inset(kPadding, 0);
  const Box track = Box::around(rest.cut_right(46).centre(), 46, 24);
  canvas_.text(label, rest, {17, kDim});
  canvas_.panel(track, value ? kGood : kRule, 12);
  canvas_.sprite({}, track.centre() + Vec{value ? 11.F : -11.F, 0}, 18, value ? kNight : kDim);
}

bool Ui::field(const std::string& label, std::string& text, Box box, const FieldStyle& style, Rank rank) {
  constexpr float kSize = 18;
  const bool focused = enrol(label, box, rank);
  if (focused) {
    wants_text_ = true;
    edit(text, event_, style.max_characters);
    // Here letters and the space bar are for typing.
    way_ = arrow_of(event_);
    confirms_ = confirms_ && event_.key != "Space";
  }
  plate(box, focused);
  Box rest = box.inset(kPadding, 0);
  canvas_.text(label, rest.cut_left(116), {17, kDim});
  std::string shown;
  for (const std::string_view character : text::characters(text)) shown += style.secret ? "•" : character;
  while (canvas_.width_of(shown, kSize) > rest.w - 4) shown.erase(0, text::characters(shown).front().size());
  if (shown.empty()) canvas_.text(style.hint, rest.inset(5, 0), {16, kDim.faded(0.55F)});
  const float width = canvas_.text(shown, rest, {kSize});
  if (focused) canvas_.panel({rest.x + width + 1, box.centre().y - 11, 2, 22}, kGold);
  return confirms_ && is_activated(focused, box);
}

Ui::Slide Ui::slider(const std::string& name, Box box, Rank rank) {
  Slide slide{.focused = enrol(name, box, rank)};
  const bool grabbed = event_.kind == Kind::drag || (event_.kind == Kind::click && box.contains(pointer_));
  if (slide.focused && grabbed) slide.share = std::clamp((pointer_.x - box.x) / box.w, 0.F, 1.F);
  slide.confirmed = confirms_ && is_activated(slide.focused, box);
  slide.step = take_step(slide.focused);
  return slide;
}

int Ui::scroll(const std::string& name, int count, int shown, int& first, Box track) {
  // Going past the last row in sight brings in the next, on which the focus then lands.
  const auto at = [&](int row) { return focus_.ends_with(name + std::to_string(row)); };
  if (event_.kind == Kind::wheel) first += sim::offset(event_.direction).y;
  if (way_ == Direction::down && at(first + shown - 1)) ++first;
  if (way_ == Direction::up && at(first)) --first;
  first = std::clamp(first, 0, std::max(count - shown, 0));
  if (count > shown) {
    const float row = track.h / static_cast<float>(count);
    canvas_.panel(track, kCard, track.w / 2);
    canvas_.panel({track.x, track.y + row * static_cast<float>(first), track.w,
                   std::max(row * static_cast<float>(shown), track.w)},
                  kDim, track.w / 2);
  }
  return first;
}

void Ui::finish() {
  if (targets_.empty()) return focus_.clear();
  const auto current = std::ranges::find(targets_, focus_, &Target::name);
  if (current == targets_.end()) {
    focus_ = std::ranges::max_element(targets_, {}, &Target::rank)->name;
    return;
  }
  if (event_.kind == Kind::key && event_.key == "Tab")
    focus_ = (current + 1 == targets_.end() ? targets_.front() : current[1]).name;
  if (way_ == Direction::none) return;

  // The nearest control that way, by preference one in line. Up and down go round.
  const Box from = current->box;
  const bool vertical = sim::offset(way_).x == 0;
  const auto sign = static_cast<float>(sim::offset(way_).x + sim::offset(way_).y);
  float least = std::numeric_limits<float>::max();
  for (const Target& target : targets_) {
    const Box to = target.box;
    const Vec apart = to.centre() - from.centre();
    const float gap_across = gap_between(from.x, from.w, to.x, to.w);
    const float gap_down = gap_between(from.y, from.h, to.y, to.h);
    const float ahead = sign * (vertical ? apart.y : apart.x);
    if ((vertical ? gap_down : gap_across) == 0 || (ahead < 0 && !vertical)) continue;
    const float aside = vertical ? gap_across : gap_down;
    const float cost = ahead + (ahead < 0 ? 1e5F : 0) + aside * 8 + (vertical ? std::abs(to.x - from.x) / 100 : 0);
    if (cost < least) focus_ = target.name;
    least = std::min(least, cost);
  }
}

}  // namespace mazechase::view
