#include "client/screens/shell.hpp"

#include "client/screens/screens.hpp"
#include "client/screens/steering.hpp"
#include "common/base/input_error.hpp"

namespace mazechase::view {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kMaxToasts = 3;
constexpr std::size_t kMaxCues = 16;
constexpr int kMostPassesToSettle = 6;
constexpr wire::Duration kStirredFor = 300ms;  // what an event causes may take a round trip

}  // namespace

Shell::Shell(Display& display, Platform& platform, Settings settings)
    : display_(display), platform_(platform), settings_(std::move(settings)) {
  open(title_screen());
}

void Shell::open(std::unique_ptr<Screen> screen) {
  screens_.push_back(std::move(screen));
  is_settled_ = false;
}

void Shell::toast(std::string text, wire::Time now) {
  std::erase_if(toasts_, [&](const Toast& old) { return old.text == text; });
  const wire::Time until = now + 2s + 50ms * text.size();
  toasts_.push_back({std::move(text), until});
  if (toasts_.size() > kMaxToasts) toasts_.pop_front();
}

void Shell::handle(const Event& event, wire::Time now) {
  last_event_ = now;
  settle(now);
  run_pass(event, now);
}

Output Shell::frame(wire::Time now) {
  run_pass({}, now);
  settle(now);
  output_.sounds.volume = settings_.muted ? 0 : static_cast<float>(settings_.volume) / Settings::kLoudest;
  return std::exchange(output_, {});
}

std::optional<wire::Duration> Shell::rest(wire::Time now) const {
  if (pace_ == Pace::full || now - last_event_ < kStirredFor) return std::nullopt;
  return pace_ == Pace::gentle ? 31ms : 100ms;
}

// A screen that has just opened has no focus until it has declared its controls once, and may open another.
void Shell::settle(wire::Time now) {
  for (int passes = 0; !is_settled_ && passes < kMostPassesToSettle; ++passes) run_pass({}, now);
}

void Shell::handle_anywhere(Pass& pass) {
  const bool is_typing = pass.ui.entry() && pass.event.key.size() == 1;
  if (pass.wishes.takes_every_key || is_typing) return;
  if (pass.pressed(Action::mute)) {
    settings_.muted = !settings_.muted;
    pass.toast(settings_.muted ? "Sound off" : "Sound on");
  }
  if (pass.pressed(Action::fullscreen)) settings_.fullscreen = !settings_.fullscreen;
  if (pass.pressed(Action::screenshot)) output_.wants_screenshot = true;
}

void Shell::run_pass(const Event& event, wire::Time now) {
  Screen& screen = *screens_.back();
  const UiMemory remembered = screen.memory;
  const Settings before = settings_;
  Canvas canvas(display_);
  const Gesture gesture = gestures_.follow(event, canvas.scale(), display_.density());
  Ui ui(canvas, event, gesture, way_of_key(event, settings_.keys), screen.memory);
  Pass pass{canvas, ui, event, gesture, now, display_, platform_, settings_, {}};
  Wishes& wishes = pass.wishes;
  try {
    screen.run(pass);
    handle_anywhere(pass);
    if (settings_ != before) platform_.profile().save(settings_);
  } catch (const InputError& error) {
    pass.toast(as_sentence(error.what()));
  }
  ui.finish();

  if (ui.was_used()) {
    wishes.cues.push_back(Cue::choose);
  } else if (screen.memory.focus != remembered.focus && event.kind != Event::Kind::none) {
    wishes.cues.push_back(Cue::move);
  }
  for (const Cue cue : wishes.cues) {
    if (output_.sounds.cues.size() < kMaxCues) output_.sounds.cues.push_back(cue);
  }
  for (std::string& text : wishes.toasts) toast(std::move(text), now);
  draw_toasts(canvas, now);
  output_.picture = canvas.take();
  output_.pace = pace_ = wishes.pace;
  output_.sounds.siren = wishes.siren;
  output_.entry = ui.entry();
  output_.failure = wishes.failure;
  output_.tick_shown = wishes.tick_shown;

  // A control that was used may have put others in its place.
  is_settled_ = screen.memory == remembered && !wishes.close && !ui.was_used() && !event.is_back();
  quit_ = quit_ || wishes.quit;
  if (wishes.close && screens_.size() > 1) screens_.pop_back();
  if (wishes.open) open(std::move(wishes.open));
}

void Shell::draw_toasts(Canvas& canvas, wire::Time now) {
  constexpr float kText = 16;
  constexpr float kWidest = 760;
  constexpr Vec kMargin{kPadding, 9};
  constexpr float kCorner = 14;
  std::erase_if(toasts_, [&](const Toast& toast) { return toast.until < now; });
  Box area = canvas.whole().inset(kMargin.x + kGap, kCorner);
  for (const Toast& toast : toasts_) {
    const float width = std::min({canvas.width_of(toast.text, kText) + kGap, kWidest, area.w});
    const float height = canvas.height_of(toast.text, width, kText);
    Box text = Box::around(area.cut_top(height + 2 * kMargin.y, kTightGap).centre(), width, height);
    const Box plate = text.inset(-kMargin.x, -kMargin.y);
    canvas.panel(plate, kControl, kCorner);
    canvas.panel(plate, kSky, kCorner, 1);
    canvas.paragraph(toast.text, text, {kText, kInk, Align::centre});
  }
}

}  // namespace mazechase::view
