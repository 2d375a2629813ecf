#include "client/shell/shell.hpp"

#include "client/profile/my_replays.hpp"
#include "client/shell/frames.hpp"
#include "common/base/input_error.hpp"

namespace mazechase::view {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kMaxCues = 16;
constexpr int kMostPassesToSettle = 6;
constexpr wire::Duration kMenuMusicFor = 3min;
constexpr wire::Duration kSettingsRestFor = 2s;
constexpr wire::Duration kStirredFor = 300ms;  // what an event causes may take a round trip

class QuitScreen final : public Screen {
 public:
  explicit QuitScreen(Question question) : question_(std::move(question)) {}

 private:
  [[nodiscard]] bool is_asking_to_quit() const override { return true; }

  void run(Pass& pass) override {
    draw_backdrop(pass.canvas);
    const Answer answer = confirm_dialog(pass, question_);
    pass.commands.close = answer == Answer::no;
    pass.commands.quit = answer == Answer::yes;
  }

  Question question_;
};

}  // namespace

Shell::Shell(Display& display, Platform& platform, Settings settings, std::unique_ptr<Screen> first)
    : display_(display), platform_(platform), settings_(std::move(settings)) {
  settings_.system_wants_less_motion = display_.wants_less_motion();
  open(std::move(first));
  try {
    platform_.profile().add_interrupted_runs();
    // What the last run left beyond the limit, such as a match that was left half-way.
    MyReplays(platform_.profile()).keep_within(settings_.replay_megabytes);
  } catch (const InputError& error) {
    platform_.report(error.what());  // the next start tries again
  }
}

Shell::~Shell() {
  try {
    platform_.profile().flush_settings();
  } catch (const InputError& error) {
    platform_.report(error.what());
  }
}

const lang::Language& Shell::language() {
  static const lang::Language kEnglish;
  const lang::Language& wanted = platform_.language(settings_.language);
  if (checked_language_ != wanted.code()) {
    checked_language_ = wanted.code();
    can_draw_language_ = display_.can_draw(msg("Settings").in(wanted));
    is_settled_ = false;
    if (!can_draw_language_)
      platform_.report("no font here has the letters of the language " + wanted.code() + ", so the game is in English");
  }
  return can_draw_language_ ? wanted : kEnglish;
}

void Shell::toast(const Message& sentence, wire::Time now) {
  const lang::Reader reader(language());
  toasts_.add(sentence, now);
}

void Shell::complain(const Message& cause, wire::Time now) {
  const lang::Reader reader(language());
  toasts_.add(as_sentence(cause), now);
}

void Shell::open(std::unique_ptr<Screen> screen) {
  screens_.push_back(std::move(screen));
  is_top_updated_ = false;
  change_layer();
}

void Shell::change_layer() {
  gestures_.change_layer();
  toasts_.give_back_strip();
  is_settled_ = false;
}

void Shell::handle(const Event& event, wire::Time now) {
  const lang::Reader reader(language());
  last_event_ = now;
  const bool wants_to_quit = event.is_shortcut("Q") || event.kind == Event::Kind::close_wanted;
  if (wants_to_quit && platform_.abilities().quits) return quit_or_ask();
  settle(now);
  run_pass(event, now);
}

Output Shell::frame(wire::Time now) {
  const lang::Reader reader(language());
  settings_.system_wants_less_motion = display_.wants_less_motion();
  update(now);
  run_pass({}, now);
  settle(now);
  Sounds& sounds = output_.sounds;
  const float step = settings_.muted || is_silent_ ? 0 : 1.F / Settings::kLoudest;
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

void Shell::quit_or_ask() {
  if (screens_.back()->is_asking_to_quit()) return;
  for (const std::unique_ptr<Screen>& screen : screens_) {
    if (auto question = screen->question_before_quitting())
      return open(std::make_unique<QuitScreen>(std::move(*question)));
  }
  quit_ = true;
}

void Shell::handle_anywhere(Pass& pass) {
  const bool is_typing = pass.ui.entry() && pass.event.key.size() == 1;
  if (pass.event.alt && pass.event.key == "Return" && !pass.event.repeat) settings_.fullscreen = !settings_.fullscreen;
  if (pass.status.takes_every_key || is_typing) return;
  if (pass.pressed(Action::mute)) {
    settings_.muted = !settings_.muted;
    pass.toast(settings_.muted ? tr("Sound off") : tr("Sound on"));
  }
  if (pass.pressed(Action::fullscreen)) settings_.fullscreen = !settings_.fullscreen;
  if (pass.pressed(Action::screenshot)) output_.wants_screenshot = true;
}

void Shell::guarded(wire::Time now, const std::function<void()>& work) try {
  const Settings before = settings_;
  work();
  if (settings_ == before) return;
  last_setting_ = now;
  platform_.profile().save(settings_);
} catch (const InputError& error) {
  complain(error.message(), now);
}

void Shell::update(wire::Time now) {
  toasts_.expire(now);
  for (std::size_t place = 0; place + 1 < screens_.size(); ++place) {
    Commands commands;
    bool comes_back = false;
    guarded(now, [&] {
      comes_back = screens_[place]->update_covered({now, display_, platform_, settings_, commands});
    });
    carry_out(std::move(commands), now);
    if (!comes_back) continue;
    screens_.resize(place + 1);
    change_layer();
  }
  update_top(now);
  if (now - last_setting_ > kSettingsRestFor && pace_ != Pace::full)
    guarded(now, [&] { platform_.profile().flush_settings(); });
}

// It may give way to another screen, which is then updated in its turn.
void Shell::update_top(wire::Time now) {
  do {
    is_top_updated_ = true;
    Commands commands;
    guarded(now, [&] { screens_.back()->update({now, display_, platform_, settings_, commands}); });
    carry_out(std::move(commands), now);
  } while (!is_top_updated_);
}

void Shell::run_pass(const Event& event, wire::Time now) {
  if (!is_top_updated_) update_top(now);
  Screen& screen = *screens_.back();
  const UiMemory remembered = screen.memory;
  Commands commands;
  const Frame frame{now, display_, platform_, settings_, commands};
  Canvas canvas = screen.is_seen_from_afar() ? Canvas::from_afar(display_) : Canvas(display_);
  canvas.set_text_zoom(screen.is_seen_from_afar() ? 1 : settings_.text_zoom());
  toasts_.take_strip(canvas);
  gestures_.set_stretch(settings_.swipe_units());
  const Gesture gesture = gestures_.follow(event, canvas.scale(), display_.density(), frame.seconds());
  Ui ui(canvas, event, gesture, way_of_key(event, settings_.keys), screen.memory);
  Pass pass{frame, canvas, ui, event, gesture};
  guarded(now, [&] {
    screen.run(pass);
    handle_anywhere(pass);
  });
  output_.controls = ui.controls();
  ui.finish();
  if (ui.was_used()) {
    commands.cues.push_back(Cue::choose);
  } else if (screen.memory.focus != remembered.focus && event.kind != Event::Kind::none) {
    commands.cues.push_back(Cue::move);
  }
  // Controls must not move under a finger. One that steers may stay down for minutes, and is on none.
  const bool may_move = !gestures_.is_pressed() || pass.status.board;
  const bool toasts_are_settled = toasts_.draw(canvas, pass.status.room_for_toasts, may_move);

  output_.picture = canvas.take();
  output_.outline = canvas.narrator().take();
  output_.outline.focus = screen.memory.focus;
  output_.pace = pace_ = pass.status.pace;
  is_silent_ = pass.status.is_silent;
  output_.sounds.music = pass.status.music;
  output_.sounds.siren = pass.status.siren;
  output_.entry = ui.entry();
  output_.failure = pass.status.failure.english();
  output_.tick_shown = pass.status.tick_shown;
  output_.board = pass.status.board;
  output_.keeps_awake = pass.status.keeps_awake || (pass.status.board && pace_ == Pace::full);

  // A control that was used may have put others in its place.
  is_settled_ = screen.memory == remembered && toasts_are_settled && commands.toasts.empty() && !ui.was_used() &&
                !event.is_back();
  const std::string layer = screen.memory.layers.empty() ? "" : screen.memory.layers.back().id;
  if (std::exchange(layer_, layer) != layer) change_layer();
  if (!ui.copied().empty()) display_.copy(ui.copied());
  if (ui.wants_keyboard() && ui.entry()) commands.open = keyboard_screen(*ui.entry());
  const std::optional<std::string> typed = commands.typed;
  carry_out(std::move(commands), now);
  if (typed) run_pass({.kind = Event::Kind::field_text, .text = *typed}, now);
}

void Shell::carry_out(Commands commands, wire::Time now) {
  for (const Cue cue : commands.cues) {
    if (output_.sounds.cues.size() < kMaxCues) output_.sounds.cues.push_back(cue);
  }
  for (const Message& sentence : commands.toasts) toast(sentence, now);
  quit_ = quit_ || commands.quit;
  if (commands.close && screens_.size() > 1) {
    screens_.pop_back();
    is_top_updated_ = false;
    change_layer();
  }
  if (commands.open) open(std::move(commands.open));
}

}  // namespace mazechase::view
