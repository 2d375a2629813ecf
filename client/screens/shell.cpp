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
constexpr wire::Duration kMenuMusicFor = 3min;
constexpr wire::Duration kSettingsRestFor = 2s;
constexpr wire::Duration kStirredFor = 300ms;  // what an event causes may take a round trip

}  // namespace

Shell::Shell(Display& display, Platform& platform, Settings settings)
    : display_(display), platform_(platform), settings_(std::move(settings)) {
  open(title_screen());
  try {
    platform_.profile().add_interrupted_runs();
  } catch (const InputError& error) {
    platform_.report(error.what());  // they stay noted for the next start
  }
}

Shell::~Shell() {
  try {
    platform_.profile().make_settings_last();
  } catch (const InputError& error) {
    platform_.report(error.what());
  }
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
  Sounds& sounds = output_.sounds;
  const float step = settings_.muted ? 0 : 1.F / Settings::kLoudest;
  sounds.volume = step * static_cast<float>(settings_.volume);
  sounds.music_volume = step * static_cast<float>(settings_.music_volume);
  // A window that was left at a menu falls silent.
  if (sounds.music.theme != Theme::menu || !menus_since_) menus_since_ = now;
  const bool is_left = !display_.has_focus() || now - std::max(last_event_, *menus_since_) > kMenuMusicFor;
  if (sounds.music.theme == Theme::menu && is_left) sounds.music = {};
  return std::exchange(output_, {});
}

std::optional<wire::Duration> Shell::rest(wire::Time now) const {
  if (pace_ == Pace::full || now - last_event_ < kStirredFor) return std::nullopt;
  return pace_ == Pace::still ? 100ms : 31ms;
}

// A screen that has just opened has no focus until it has declared its controls once, and may open another.
void Shell::settle(wire::Time now) {
  for (int passes = 0; !is_settled_ && passes < kMostPassesToSettle; ++passes) run_pass({}, now);
}

void Shell::handle_anywhere(Pass& pass) {
  const bool is_typing = pass.ui.entry() && pass.event.key.size() == 1;
  if (pass.event.is_shortcut("Q") && platform_.abilities().quits) pass.wishes.quit = true;
  if (pass.event.alt && pass.event.key == "Return" && !pass.event.repeat) settings_.fullscreen = !settings_.fullscreen;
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
  std::optional<std::size_t> uncovered;
  try {
    screen.run(pass);
    handle_anywhere(pass);
    if (event.kind == Event::Kind::none) uncovered = keep_covered_screens_up(pass);
    keep_settings(before, now);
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
  output_.sounds.music = wishes.music;
  output_.sounds.siren = wishes.siren;
  output_.entry = ui.entry();
  output_.failure = wishes.failure;
  output_.tick_shown = wishes.tick_shown;

  // A control that was used may have put others in its place.
  is_settled_ = screen.memory == remembered && !wishes.close && !ui.was_used() && !event.is_back();
  quit_ = quit_ || wishes.quit;
  if (wishes.close && screens_.size() > 1) screens_.pop_back();
  if (wishes.open) open(std::move(wishes.open));
  if (uncovered) screens_.resize(*uncovered + 1);
  is_settled_ = is_settled_ && !uncovered;
  if (!ui.copied().empty()) display_.copy(ui.copied());
  if (ui.wants_keyboard() && ui.entry()) open(keyboard_screen(*ui.entry()));
  if (wishes.typed) run_pass({.kind = Event::Kind::field_text, .text = *wishes.typed}, now);
}

// Returns the place of one that wants to be on top again.
std::optional<std::size_t> Shell::keep_covered_screens_up(Pass& pass) {
  std::optional<std::size_t> uncovered;
  for (std::size_t place = 0; place + 1 < screens_.size(); ++place) {
    if (screens_[place]->keep_up(pass)) uncovered = place;
  }
  return uncovered;
}

void Shell::keep_settings(const Settings& before, wire::Time now) {
  if (settings_ != before) {
    last_setting_ = now;
    platform_.profile().save(settings_);
  } else if (now - last_setting_ > kSettingsRestFor && pace_ != Pace::full) {
    platform_.profile().make_settings_last();
  }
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
