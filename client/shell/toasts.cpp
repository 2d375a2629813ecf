#include "client/shell/toasts.hpp"
#include <utility>

namespace mazechase::view {
namespace {

using namespace std::chrono_literals;

constexpr Vec kToastPadding{kGap, kTightGap};
constexpr float kWidestToast = 760;

float text_size_of_toasts(const Canvas& canvas) {
  return canvas.enlarged({canvas.is_wide() ? kSmallText + 1 : kSmallText}).size;
}

Vec size_of_toast(Canvas& canvas, const std::string& text, float room) {
  const float size = text_size_of_toasts(canvas);
  const float width = std::min(canvas.width_of(text, size), std::min(room, kWidestToast) - 2 * kToastPadding.x);
  return Vec{width, canvas.height_of(text, width, size)} + kToastPadding * 2;
}

}  // namespace

void Toasts::add(const Message& sentence, wire::Time now) {
  std::string text = translated(sentence);
  constexpr std::size_t kMost = 3;
  std::erase_if(toasts_, [&](const Toast& old) { return old.text == text; });
  const wire::Time until = now + 2s + 50ms * text.size();
  toasts_.push_front({std::move(text), until});
  if (toasts_.size() > kMost) toasts_.pop_back();
}

void Toasts::expire(wire::Time now) {
  std::erase_if(toasts_, [&](const Toast& toast) { return toast.until < now; });
}

float Toasts::height_within(Canvas& canvas, Box box) const {
  float height = 0;
  for (const Toast& toast : toasts_) {
    const float more = size_of_toast(canvas, toast.text, box.w).y + kTightGap;
    if (height > 0 && height + more > box.h) break;
    height += more;
  }
  return height;
}

void Toasts::draw_within(Canvas& canvas, Box box) const {
  for (const Toast& toast : toasts_) {
    const Vec size = size_of_toast(canvas, toast.text, box.w);
    if (size.y + kTightGap > box.h + 1) break;
    box.cut_bottom(kTightGap);
    const Box plate = box.cut_bottom(size.y).middle(size.x, size.y);
    canvas.panel(plate, kControl, kRadius);
    canvas.panel(plate, kSky, kRadius, 1);
    canvas.paragraph(toast.text, plate.inset(kToastPadding.x, kToastPadding.y),
                     {text_size_of_toasts(canvas), kInk, Align::centre, true});
  }
}

bool Toasts::draw(Canvas& canvas, std::optional<Box> offered, bool may_move) {
  for (const Toast& toast : toasts_) canvas.narrator().announce(toast.text);
  if (strip_ == 0 && offered && offered->w >= 2 * kThumb && height_within(canvas, *offered) <= offered->h) {
    draw_within(canvas, *offered);
    return true;
  }
  Box window = canvas.whole().inset(kGap, 0);
  const float wanted = height_within(canvas, Box(window).cut_bottom(window.h / 4));
  draw_within(canvas, window.cut_bottom(strip_));
  return !may_move || std::exchange(strip_, wanted) == wanted;
}

}  // namespace mazechase::view
