#include "client/view/shell.hpp"

#include "client/view/screens/screens.hpp"
#include "common/sim/input_error.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kMaxToasts = 3;
constexpr std::size_t kMaxCues = 16;

}  // namespace

Shell::Shell(Display& display, Platform& platform, Settings settings)
    : display_(display), platform_(platform), settings_(std::move(settings)) {
  open(title_screen());
}

void Shell::toast(std::string text, wire::Time now) {
  std::erase_if(toasts_, [&](const Toast& old) { return old.text == text; });
  const wire::Time until = now + 2s + 50ms * text.size();
  toasts_.push_back({std::move(text), until});
  if (toasts_.size() > kMaxToasts) toasts_.pop_front();
}

void Shell::handle(const Event& event, wire::Time now) {
  settle(now);
  run_pass(event, now);
}

Output Shell::draw(wire::Time now) {
  settle(now);
  return std::exchange(output_, {});
}

void Shell::settle(wire::Time now) {
  for (int passes = 0; passes < 6 && !run_pass({}, now);) ++passes;
}

void Shell::handle_anywhere(Pass& pass) {
  if (pass.wishes.takes_every_key) return;
  const bool typing = pass.ui.wants_text() && pass.event.key.size() == 1;
  if (pass.pressed(Action::mute) && !typing)
    pass.toast((settings_.muted = !settings_.muted) ? "Sound off" : "Sound on");
  if (pass.pressed(Action::fullscreen) && !typing) settings_.fullscreen = !settings_.fullscreen;
  if (pass.pressed(Action::screenshot) && !typing) output_.wants_screenshot = true;
}

bool Shell::run_pass(const Event& event, wire::Time now) {
  Screen& screen = *screens_.back();
  const std::string focus = screen.focus;
  const Settings before = settings_;
  Canvas canvas(display_);
  Ui ui(canvas, event, settings_.keys, screen.focus);
  Pass pass{canvas, ui, event, now, display_, platform_, settings_, {}};
  Wishes& wishes = pass.wishes;
  try {
    screen.run(pass);
    handle_anywhere(pass);
    if (settings_ != before) platform_.save(settings_);
  } catch (const InputError& error) {
    pass.toast(as_sentence(error.what()));
  }
  ui.finish();

  const bool refocused = screen.focus != focus;
  if (ui.was_used()) wishes.cues.push_back(Cue::choose);
  if (refocused && event.kind != Event::Kind::none && !ui.was_used()) wishes.cues.push_back(Cue::move);
  for (const Cue cue : wishes.cues) {
    if (output_.cues.size() < kMaxCues) output_.cues.push_back(cue);
  }
  for (std::string& text : wishes.toasts) toast(std::move(text), now);
  draw_toasts(canvas, now);
  output_.picture = canvas.take();
  output_.pace = wishes.pace;
  output_.siren = wishes.siren;
  output_.wants_text = ui.wants_text();
  output_.failure = wishes.failure;
  output_.tick_shown = wishes.tick_shown;

  const bool moved_on = wishes.close || wishes.open;
  quit_ = quit_ || wishes.quit;
  if (wishes.close && screens_.size() > 1) screens_.pop_back();
  if (wishes.open) open(std::move(wishes.open));
  return !moved_on && !refocused;
}

void Shell::draw_toasts(Canvas& canvas, wire::Time now) {
  constexpr float kSize = 16;
  std::erase_if(toasts_, [&](const Toast& toast) { return toast.until < now; });
  Box area = canvas.whole().inset(0, 14);
  for (const Toast& toast : toasts_) {
    const float width = std::min(canvas.width_of(toast.text, kSize) + 12, 760.F);
    const auto lines = static_cast<float>(canvas.wrap(toast.text, width, kSize).size());
    const float height = lines * kSize * Canvas::kLineSpacing;
    Box box = Box::around(area.cut_top(height + 18, 6).centre(), width, height);
    canvas.panel(box.inset(-16, -9), kControl, 14);
    canvas.panel(box.inset(-16, -9), kSky, 14, 1);
    canvas.paragraph(toast.text, box, {kSize, kInk, Align::centre});
  }
}

}  // namespace mazechase::view
