#include <fmt/format.h>

#include "client/profile/my_replays.hpp"
#include "client/screens/replay_menu.hpp"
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
constexpr float kTimelineHeight = 30;
constexpr int kSkipTicks = 5 * sim::kTicksPerSecond;

Box cut_controls(const Canvas& canvas, Box& area) {
  if (canvas.is_wide())
    return area.cut_bottom(kTimelineHeight + kThumb + kGap).inset(2 * kGap, kGap / 2).middle(kWidestControls, area.h);
  const float rows = canvas.is_tall() ? 2 : 1;
  return area.cut_bottom(rows * (kThumb + kTightGap)).inset(kGap, kTightGap / 2);
}

class Replay final : public Screen {
 public:
  Replay(replay::Recording recording, std::optional<sim::Tick> at, std::optional<wire::ReplayLink> link)
      : timeline_(std::make_shared<replay::Timeline>(std::move(recording))),
        link_(std::move(link)),
        paused_(at.has_value()) {
    seek(at.value_or(sim::Tick{}).count);
  }

 private:
  void run(Pass& pass) override {
    const replay::Recording& recording = timeline_->recording();
    if (!last_run_ && !recording.flaw.empty()) pass.toast("This replay is " + recording.flaw + ".");
    const double elapsed = std::min(pass.seconds() - last_run_.value_or(pass.seconds()), kLongestStepSeconds);
    last_run_ = pass.seconds();
    const bool plays = !paused_ && !shows_menu_;
    if (plays) seek(position_ + elapsed * sim::kTicksPerSecond * std::exp2(speed_ - kNormalSpeed));
    paused_ = paused_ || is_at_end();

    if (!shows_menu_) take_keys_from_the_focus(pass);

    Box area = pass.canvas.whole();
    const Box controls = cut_controls(pass.canvas, area);
    const MatchView::Drawn drawn = view_.draw(pass.canvas, area, position_, outlook_, pass.settings);
    pass.wishes.tick_shown = tick();
    const bool is_audible = !paused_ && !shows_menu_ && speed_ <= kFastestAudible;
    if (is_audible) pass.wishes.cues = drawn.cues;
    pass.wishes.music = is_audible ? drawn.music : Music{};
    palette_ = view_.cast_at(tick()).palette(pass.settings);
    if (shows_menu_) {
      shows_menu_ = run_replay_menu(pass, moment(), outlook_);
      return;
    }
    if (pass.canvas.is_wide()) {
      run_wide_controls(pass, controls);
    } else {
      run_phone_controls(pass, controls, drawn.corner);
    }
    take_keys(pass);
    if (!paused_) pass.wishes.pace = Pace::full;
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
    if (event.is_back()) pass.wishes.close = true;
  }

  void run_timeline(Pass& pass, Box box) {
    Canvas& canvas = pass.canvas;
    const double length = std::max<double>(timeline_->length().count, 1);
    const Ui::Slide slide = pass.ui.slider("Timeline", box, Rank::primary);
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

  void run_step_buttons(Ui& ui, Box& row) {
    const auto next = [&] { return row.cut_left(kThumb, kTightGap); };
    if (ui.icon_button("Tick back", pointing(shapes::chevron, Way::left), next())) step(-1);
    if (ui.icon_button("Pause", paused_ ? pointing(shapes::arrow, Way::right) : Figure{shapes::pause}, next()))
      toggle_pause();
    if (ui.icon_button("Tick forward", pointing(shapes::chevron, Way::right), next())) step(1);
  }

  // At the two ends of `row`.
  void run_highlight_buttons(Ui& ui, Box& row) {
    if (ui.icon_button("Last highlight", pointing(shapes::skip, Way::left), row.cut_left(kThumb, kTightGap)))
      jump_to_highlight(Way::left);
    if (ui.icon_button("Next highlight", pointing(shapes::skip, Way::right), row.cut_right(kThumb, kTightGap)))
      jump_to_highlight(Way::right);
  }

  [[nodiscard]] std::string speed() const { return fmt::format("{}×", kSpeedNames[speed_]); }

  static std::string clock(double ticks) {
    return text::minutes_and_seconds(static_cast<std::int64_t>(ticks) / sim::kTicksPerSecond);
  }

  void run_wide_controls(Pass& pass, Box area) {
    constexpr float kButtonWidth = 92;
    constexpr float kMenuWidth = 170;
    Ui& ui = pass.ui;
    run_timeline(pass, area.cut_top(kTimelineHeight, kTightGap));
    Box moves = area.cut_left(5 * kThumb + 4 * kTightGap, kPadding);
    run_highlight_buttons(ui, moves);
    run_step_buttons(ui, moves);
    if (ui.button("Slower", area.cut_left(kButtonWidth))) change_speed(-1);
    pass.canvas.text(speed(), area.cut_left(kMainButtonHeight), {kNoteText, kInk, Align::centre});
    if (ui.button("Faster", area.cut_left(kButtonWidth))) change_speed(1);
    const Box close = area.cut_right(kButtonWidth, kTightGap);
    shows_menu_ = ui.button("View and share", area.cut_right(kMenuWidth));
    if (ui.button("Close", close)) pass.wishes.close = true;
    pass.canvas.text(fmt::format("{} of {} · tick {}", clock(position_), clock(timeline_->length().count),
                                 static_cast<int>(position_)),
                     area.inset(kPadding, 0), {kSmallText + 1, kDim});
  }

  // Upright, the timeline has a row to itself. On its side, it shares the only one.
  void run_phone_controls(Pass& pass, Box area, Box corner) {
    constexpr float kSpeedWidth = 54;
    Ui& ui = pass.ui;
    Box line = pass.canvas.is_tall() ? area.cut_top(kThumb, kTightGap) : Box{};
    run_step_buttons(ui, area);
    const Box speed_box = area.cut_left(kSpeedWidth, kTightGap);
    if (ui.row("Speed", speed_box)) speed_ = (speed_ + 1) % static_cast<int>(kSpeedNames.size());
    pass.canvas.text(speed(), speed_box, {kSmallText, kInk, Align::centre});
    shows_menu_ = ui.icon_button("View and share", {shapes::menu}, area.cut_right(kThumb, kTightGap));
    pass.canvas.text(clock(position_), area.cut_right(kThumb), {kSmallText, kDim, Align::centre});
    if (!pass.canvas.is_tall()) line = area;
    run_highlight_buttons(ui, line);
    run_timeline(pass, line.inset(kTightGap, 0));
    if (ui.icon_button("Close", {shapes::cross}, corner)) pass.wishes.close = true;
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
