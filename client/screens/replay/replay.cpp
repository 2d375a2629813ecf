#include <fmt/format.h>

#include "client/profile/my_replays.hpp"
#include "client/screens/replay/replay_menu.hpp"
#include "client/screens/screens.hpp"
#include "common/sim/mode.hpp"
#include "common/text/times.hpp"

namespace mazechase::view {
namespace {

constexpr std::array<const char*, 7> kSpeedNames{"1/4", "1/2", "1", "2", "4", "8", "16"};
constexpr int kNormalSpeed = 2;
constexpr int kFastestAudible = 3;
constexpr double kLongestStepSeconds = 0.25;
constexpr float kWidestControls = 1100;
constexpr int kSkipTicks = 5 * sim::kTicksPerSecond;

class Replay final : public Screen {
 public:
  Replay(replay::Recording recording, std::optional<sim::Tick> at, std::optional<wire::ReplayLink> link)
      : timeline_(std::make_shared<replay::Timeline>(std::move(recording))),
        link_(std::move(link)),
        paused_(at.has_value()) {
    seek(at.value_or(sim::Tick{}).count);
  }

 private:
  void update(const Frame& frame) override {
    const Message& flaw = timeline_->recording().flaw;
    if (!last_run_ && !flaw.empty()) frame.toast(tr("This replay is {flaw}.", flaw));
    const double elapsed = std::min(frame.seconds() - last_run_.value_or(frame.seconds()), kLongestStepSeconds);
    last_run_ = frame.seconds();
    if (!paused_ && !shows_menu_) seek(position_ + elapsed * sim::kTicksPerSecond * std::exp2(speed_ - kNormalSpeed));
    paused_ = paused_ || is_at_end();
  }

  void run(Pass& pass) override {
    if (!shows_menu_) take_keys_from_the_focus(pass);

    Box area = pass.canvas.usable();
    const Element bar = padded(centred(controls(pass), kWidestControls), {kGap, kTightGap});
    const Box bar_box = area.cut_bottom(bar.height(area.w).natural);
    const MatchView::Drawn drawn = view_.draw(pass.canvas, area, position_, outlook_, pass.settings);
    pass.status.tick_shown = tick();
    const bool is_audible = !paused_ && !shows_menu_ && speed_ <= kFastestAudible;
    if (is_audible) pass.commands.cues = drawn.cues;
    pass.status.music = is_audible ? drawn.music : Music{};
    palette_ = view_.cast_at(tick()).palette(pass.settings);
    if (shows_menu_) {
      shows_menu_ = run_replay_menu(pass, moment(), outlook_);
      return;
    }
    pass.status.board = drawn.board;
    pass.status.room_for_toasts = pass.canvas.is_wide() ? drawn.badge : drawn.spare;
    pass.ui.enter("replay");
    pass.ui.show(bar, bar_box);
    pass.ui.show(when(!pass.canvas.is_wide(),
                      pass.ui.icon_button({"close", [&] { pass.close(); }}, {shapes::cross}, tr("Close"))),
                 drawn.corner);
    view_.take(pass.gesture, drawn.board.contains(pass.gesture.from));
    take_keys(pass);
    if (!paused_) pass.status.pace = Pace::full;
  }

  [[nodiscard]] sim::Tick tick() const { return {static_cast<std::uint32_t>(position_)}; }
  [[nodiscard]] Moment moment() const { return {timeline_, tick(), view_.cast_at(tick()), link_}; }
  [[nodiscard]] bool is_at_end() const { return position_ >= timeline_->length().count; }
  void seek(double tick) { position_ = std::clamp<double>(tick, 0, timeline_->length().count); }
  void skip(int step) { seek(std::floor(position_) + step * kSkipTicks); }
  void change_speed(int step) { speed_ = std::clamp<int>(speed_ + step, 0, kSpeedNames.size() - 1); }

  void step(int ticks) {
    paused_ = true;
    seek(std::floor(position_) + ticks);
  }

  // Going back from the middle of one leads to its start, as a music player's button does.
  void jump_to_highlight(Way way) {
    double to = way == Way::right ? timeline_->length().count : 0;
    for (const sim::Tick start : highlights_) {
      if (way == Way::left && start.count < position_ - sim::kTicksPerSecond) to = start.count;
      if (way == Way::right && start.count > position_) to = std::min<double>(to, start.count);
    }
    seek(to);
    paused_ = false;
  }

  void toggle_pause() {
    if (is_at_end()) seek(0);
    paused_ = !paused_;
  }

  // These do the same whichever control has the focus, as the mouse moves that. Tab still reaches each button.
  void take_keys_from_the_focus(Pass& pass) {
    const Event& event = pass.event;
    if (event.is_press_of("Space")) {
      toggle_pause();
    } else if (event.key == "Left" || event.key == "Right") {
      skip(event.key == "Left" ? -1 : 1);
    } else {
      return;
    }
    pass.ui.ignore_event();
  }

  void take_keys(Pass& pass) {
    const Event& event = pass.event;
    if (event.key == "," || event.key == ".") step(event.key == "," ? -1 : 1);
    if (event.key == "-" || event.key == "Keypad -" || event.button == PadButton::left_shoulder) change_speed(-1);
    if (event.key == "=" || event.key == "Keypad +" || event.button == PadButton::right_shoulder) change_speed(1);
    if (event.key == "Home" || event.key == "End") seek(event.key == "Home" ? 0 : timeline_->length().count);
    if (pass.pressed(Action::overlay) || event.button == PadButton::x) outlook_.shows_targets = !outlook_.shows_targets;
    if (pass.pressed(Action::find_me) || event.button == PadButton::y)
      outlook_.followed = next_to_follow(moment(), outlook_.followed, 1);
    if (event.is_press_of("H") && sim::is_dark(timeline_->recording().setup))
      outlook_.as_hunters = !outlook_.as_hunters;
    if (event.key == "[" || event.key == "PageUp") jump_to_highlight(Way::left);
    if (event.key == "]" || event.key == "PageDown") jump_to_highlight(Way::right);
    if (event.is_back()) pass.commands.close = true;
  }

  void run_timeline(Pass& pass, Box box) {
    Canvas& canvas = pass.canvas;
    const double length = std::max<double>(timeline_->length().count, 1);
    const std::string time = paused_ ? clock(position_) : "";  // or a screen reader would read out every second
    const Ui::Slide slide =
        pass.ui.slider({.id = "timeline", .rank = Rank::primary, .name = tr("Time in the replay")}, time, box);
    if (slide.share) seek(std::round(*slide.share * length));
    if (slide.step != 0) skip(slide.step);
    if (slide.confirmed) toggle_pause();

    constexpr float kTrack = 6;
    constexpr Vec kLevelMark{3, 24};
    constexpr float kDeathMark = 9;
    const float y = box.centre().y + kTrack / 2;
    const auto x_of = [&](double tick) { return box.x + box.w * static_cast<float>(tick / length); };
    canvas.panel({box.x, y - kTrack / 2, box.w, kTrack}, kRule, kTrack / 2);
    canvas.panel({box.x, y - kTrack / 2, x_of(position_) - box.x, kTrack}, kSky, kTrack / 2);
    float next_free = box.x;  // a long match has more deaths than the line has room for
    for (const replay::Timeline::Mark& mark : timeline_->marks()) {
      const float x = x_of(mark.tick.count);
      if (mark.kind == replay::Timeline::Mark::Kind::level) {
        canvas.panel(Box::around({x, box.centre().y}, kLevelMark.x, kLevelMark.y), kInk, 1);
      } else if (x >= next_free) {
        const bool is_death = mark.kind == replay::Timeline::Mark::Kind::death;
        canvas.sprite({is_death ? shapes::cross : shapes::star}, {x, y - kDeathMark - 2}, kDeathMark,
                      palette_.of(mark.seat));
        next_free = x + 2;
      }
    }
    canvas.sprite({}, {x_of(position_), y}, slide.focused ? 3 * kTrack : 2.4F * kTrack, slide.focused ? kGold : kInk);
  }

  [[nodiscard]] std::string speed() const { return fmt::format("{}×", kSpeedNames[speed_]); }

  static std::string clock(double ticks) {
    return text::minutes_and_seconds(static_cast<std::int64_t>(ticks) / sim::kTicksPerSecond);
  }

  Element controls(Pass& pass) {
    Ui& ui = pass.ui;
    const bool is_wide = pass.canvas.is_wide();
    const auto key = [](const char* id, std::function<void()> deed) {
      return Control{id, std::move(deed), Rank::plain, true};
    };
    const Element line =
        padded(drawing({kThumb * 2, kThumb}, [&](Box box) { run_timeline(pass, box); }), {kTightGap, 0});
    const Element seeking = row({ui.icon_button(key("last highlight", [this] { jump_to_highlight(Way::left); }),
                                                pointing(shapes::skip, Way::left), tr("Previous highlight")),
                                 growing(line),
                                 ui.icon_button(key("next highlight", [this] { jump_to_highlight(Way::right); }),
                                                pointing(shapes::skip, Way::right), tr("Next highlight"))},
                                kTightGap);

    // These keep their widths, or the buttons would shift as it plays.
    const auto readout = [&pass](float width, const std::string& words, TextStyle style) {
      return drawing({width, kThumb}, [&pass, words, style](Box box) { pass.canvas.text(words, box, style); });
    };
    const Element speed_shown = readout(kThumb + kGap, speed(), {kNoteText - 1, kInk, Align::centre});
    const Element speeds =
        is_wide ? row({ui.button(key("slower", [this] { change_speed(-1); }), tr("Slower")), speed_shown,
                       ui.button(key("faster", [this] { change_speed(1); }), tr("Faster"))},
                      0)
                : ui.tile(key("speed", [this] { speed_ = (speed_ + 1) % static_cast<int>(kSpeedNames.size()); }),
                          speed_shown);
    const std::string whole_clock = tr("{time} of {length} · tick {tick}", clock(position_),
                                       clock(timeline_->length().count), std::to_string(tick().count));
    const Control menu{"menu", [this] { shows_menu_ = true; }};
    const Element playing = row(
        {ui.icon_button(key("tick back", [this] { step(-1); }), pointing(shapes::chevron, Way::left),
                        tr("One tick back")),
         ui.icon_button(key("pause", [this] { toggle_pause(); }),
                        paused_ ? pointing(shapes::arrow, Way::right) : Figure{shapes::pause},
                        paused_ ? tr_in("a replay", "Play") : tr_in("a replay", "Pause")),
         ui.icon_button(key("tick forward", [this] { step(1); }), pointing(shapes::chevron, Way::right),
                        tr("One tick forward")),
         speeds, growing(readout(kThumb, is_wide ? whole_clock : clock(position_), {kSmallText, kDim, Align::centre})),
         is_wide ? ui.button(menu, tr("View and share")) : ui.icon_button(menu, {shapes::menu}, tr("View and share")),
         when(is_wide, ui.button({"close", [&] { pass.close(); }}, tr("Close")))},
        kTightGap);
    return is_wide ? column({seeking, playing}, kTightGap) : row({growing(seeking, 100), growing(playing)}, kTightGap);
  }

  std::shared_ptr<replay::Timeline> timeline_;
  std::optional<wire::ReplayLink> link_;
  std::vector<sim::Tick> highlights_ = timeline_->highlights();
  ReplayView view_{timeline_};
  Outlook outlook_;
  Palette palette_{};
  double position_ = 0;  // in ticks
  bool paused_;
  bool shows_menu_ = false;
  int speed_ = kNormalSpeed;
  std::optional<double> last_run_;
};

}  // namespace

std::unique_ptr<Screen> replay_screen(replay::Recording recording, std::optional<sim::Tick> at,
                                      std::optional<wire::ReplayLink> link) {
  return std::make_unique<Replay>(std::move(recording), at, std::move(link));
}

std::unique_ptr<Screen> my_replay_screen(Platform& platform, const std::string& name) {
  const MyReplays replays(platform.profile());
  std::optional<wire::ReplayLink> link = wire::parse_replay_link(replays.link_of(name));
  if (link) link->key = link->secret;  // no password is ever stored
  return replay_screen(platform.open_recording(replays.path_of(name)), {}, link);
}

}  // namespace mazechase::view
