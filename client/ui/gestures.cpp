#include "client/ui/gestures.hpp"

#include <utility>
#include "common/base/ranges.hpp"

namespace mazechase::view {
namespace {

constexpr std::size_t kMaxContacts = 10;

// In the system's units, of which six make a millimetre.
constexpr float kTapSlack = 10;

constexpr float kEchoSlack = 24;
constexpr double kEchoSeconds = 0.4;
// A thumb's stroke curves. It must clearly favour one axis to count as a turn.
constexpr float kClearly = 1.25F;

}  // namespace

Way Gestures::end_of_stretch(Contact& contact, float density) const {
  const Vec gone = contact.last - contact.stretch_start;
  const float across = std::abs(gone.x);
  const float down = std::abs(gone.y);
  if (std::max(across, down) < stretch_ * density) return Way::none;
  contact.stretch_start = contact.last;
  if (across > kClearly * down) return gone.x < 0 ? Way::left : Way::right;
  if (down > kClearly * across) return gone.y < 0 ? Way::up : Way::down;
  return Way::none;
}

Gestures::Contact Gestures::begin(const Event& event, float density, double seconds) {
  const bool is_soon = seconds - std::exchange(last_pressed_at_, seconds) < kEchoSeconds || event.repeat;
  const bool is_echo = last_press_ && is_soon && (event.at - last_press_->start).length() < kEchoSlack * density;
  last_press_ = {.pointer = event.pointer,
                 .touch = event.touch,
                 .start = event.at,
                 .last = event.at,
                 .stretch_start = event.at,
                 .is_echo = is_echo,
                 .layer = is_echo ? last_press_->layer : layer_};
  return *last_press_;
}

// Two thumbs that steer in turn are no pinch: both fingers must have moved, and in opposite ways.
int Gestures::follow_pinch() {
  if (contacts_.size() != 2) return 0;
  Contact& one = contacts_[0];
  Contact& other = contacts_[1];
  const float span = (one.last - other.last).length();
  const bool are_opposed = (one.last - one.start).dot(other.last - other.start) < 0;
  if ((!are_opposed && !one.pinches) || span < 1 || pinch_span_ < 1) return 0;
  const int steps = static_cast<int>(std::log(span / pinch_span_) / std::log(kZoomStep));
  if (steps == 0) return 0;
  one.pinches = other.pinches = true;
  pinch_span_ = span;
  return steps;
}

Gesture Gestures::follow(const Event& event, float scale, float density, double seconds) {
  using Kind = Event::Kind;
  const auto is_this = [&](const Contact& contact) {
    return contact.pointer == event.pointer && contact.touch == event.touch;
  };
  const auto contact = ranges::find_if(contacts_, is_this);
  const bool is_down = contact != contacts_.end();
  Gesture gesture{.touch = event.touch, .at = event.at * (1 / scale)};

  const auto act = [&](Gesture::Kind kind, const Contact& press) {
    if (press.layer == layer_) gesture.kind = kind;
    gesture.is_echo = press.is_echo;
    gesture.has_company = press.has_company;
  };
  if (event.kind == Kind::pointer_down) {
    std::erase_if(contacts_, is_this);
    if (contacts_.size() == kMaxContacts) contacts_.erase(contacts_.begin());
    contacts_.push_back(begin(event, density, seconds));
    if (!event.touch) act(Gesture::Kind::click, contacts_.back());
    for (Contact& each : contacts_) each.has_company = contacts_.size() > 1;
    gesture.has_company = contacts_.size() > 1;
    pinch_span_ = (contacts_.front().last - event.at).length();
  } else if (event.kind == Kind::wheel) {
    gesture.zoom = event.way == Way::up ? 1 : -1;
  } else if (event.kind == Kind::pointer_move && !is_down) {
    if (!event.touch) gesture.kind = Gesture::Kind::hover;
  } else if (event.kind == Kind::pointer_move) {
    contact->has_moved = contact->has_moved || !event.touch ||
                         (event.at - contact->start).length() > std::min(kTapSlack, stretch_) * density;
    if (!contact->has_moved) return gesture;
    act(Gesture::Kind::drag, *contact);
    gesture.from = contact->start * (1 / scale);
    last_press_.reset();  // a stroke has no echo
    gesture.moved = (event.at - contact->last) * (1 / scale);
    contact->last = event.at;
    gesture.zoom = follow_pinch();
    gesture.swipe = event.touch && !contact->pinches ? end_of_stretch(*contact, density) : Way::none;
    gesture.swipe_goes_on = gesture.swipe == contact->last_swipe;
    if (gesture.swipe != Way::none) contact->last_swipe = gesture.swipe;
  } else if ((event.kind == Kind::pointer_up || event.kind == Kind::pointer_lost) && is_down) {
    if (event.kind == Kind::pointer_up && event.touch && !contact->has_moved) act(Gesture::Kind::click, *contact);
    contacts_.erase(contact);
  } else if (event.kind == Kind::focus_lost) {
    contacts_.clear();
  }
  return gesture;
}

}  // namespace mazechase::view
