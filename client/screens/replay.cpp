#include <fmt/format.h>

#include "client/match/match_view.hpp"
#include "client/screens/screens.hpp"
#include "common/replay/timeline.hpp"
#include "common/sim/darkness.hpp"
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
  return area.cut_bottom(rows * kThumb + kTightGap).inset(kGap, kTightGap / 2);
}

class Replay final : public Screen {
 public:
  Replay(replay::Recording recording, std::optional<sim::Tick> at)
      : timeline_(std::move(recording)), paused_(at.has_value()) {
    seek(at.value_or(sim::Tick{}).count);
  }

 private:
  void run(Pass& pass) override {
    const replay::Recording& recording = timeline_.recording();
    if (!last_run_ && !recording.flaw.empty()) pass.toast("This replay is " + recording.flaw + ".");
    const double elapsed = std::min(pass.seconds() - last_run_.value_or(pass.seconds()), kLongestStepSeconds);
    last_run_ = pass.seconds();
    if (!paused_) seek(position_ + elapsed * sim::kTicksPerSecond * std::exp2(speed_ - kNormalSpeed));
    paused_ = paused_ || is_at_end();

    // Whichever control has the focus.
    if (pass.event.is_press_of("Space")) {
      toggle_pause();
      pass.ui.ignore_event();
    }

    Box area = pass.canvas.whole();
    const Box controls = cut_controls(pass.canvas, area);
    const sim::Tick tick{static_cast<std::uint32_t>(position_)};
    client::Picture picture{setup_, {.stage = wire::Stage::playing, .state = as_viewed(timeline_.at(tick))}};
    picture.shown =
        client::between(*setup_, picture.confirmed.state, as_viewed(timeline_.after(tick)), position_ - tick.count);
    Cast cast;
    for (const replay::Naming& naming : replay::names_at(recording, tick))
      cast.members[naming.seat] = {naming.name, naming.bot ? "bot" : "", naming.outfit};
    const MatchView::Drawn drawn = match_.draw(pass.canvas, area, picture, cast, pass.settings,
                                               {.seconds = position_ / sim::kTicksPerSecond, .may_show_targets = true});
    pass.wishes.tick_shown = picture.confirmed.state.tick;
    const bool is_audible = !paused_ && speed_ <= kFastestAudible;
    if (is_audible) pass.wishes.cues = drawn.cues;
    pass.wishes.music = is_audible ? drawn.music : Music{};
    palette_ = cast.palette(pass.settings);
    if (pass.canvas.is_wide()) {
      run_wide_controls(pass, controls);
    } else {
      run_phone_controls(pass, controls, drawn.corner);
    }
    take_keys(pass);
    if (!paused_) pass.wishes.pace = Pace::full;
  }

  [[nodiscard]] sim::State as_viewed(const sim::State& state) const {
    return as_hunters_ ? sim::hunters_view(state, *setup_) : state;
  }

  [[nodiscard]] bool is_at_end() const { return position_ >= timeline_.length().count; }
  void seek(double tick) { position_ = std::clamp<double>(tick, 0, timeline_.length().count); }
  void change_speed(int step) { speed_ = std::clamp<int>(speed_ + step, 0, kSpeedNames.size() - 1); }

  void step(int ticks) {
    paused_ = true;
    seek(std::floor(position_) + ticks);
  }

  void toggle_pause() {
    if (is_at_end()) seek(0);
    paused_ = !paused_;
  }

  void take_keys(Pass& pass) {
    const Event& event = pass.event;
    if (event.key == "," || event.key == ".") step(event.key == "," ? -1 : 1);
    if (event.key == "-" || event.key == "Keypad -" || event.button == PadButton::left_shoulder) change_speed(-1);
    if (event.key == "=" || event.key == "Keypad +" || event.button == PadButton::right_shoulder) change_speed(1);
    if (event.key == "Home" || event.key == "End") seek(event.key == "Home" ? 0 : timeline_.length().count);
    if (pass.pressed(Action::overlay) || event.button == PadButton::x) match_.toggle_targets();
    if (event.is_back()) pass.wishes.close = true;
  }

  void run_timeline(Pass& pass, Box box) {
    Canvas& canvas = pass.canvas;
    const double length = std::max<double>(timeline_.length().count, 1);
    const Ui::Slide slide = pass.ui.slider("Timeline", box, Rank::primary);
    if (slide.share) seek(std::round(*slide.share * length));
    if (slide.step != 0) seek(std::floor(position_) + slide.step * kSkipTicks);
    if (slide.confirmed) toggle_pause();

    constexpr float kTrack = 6;
    constexpr Vec kLevelMark{3, 24};
    constexpr float kDeathMark = 9;
    const float y = box.centre().y + kTrack / 2;
    const auto x_of = [&](double tick) { return box.x + box.w * static_cast<float>(tick / length); };
    canvas.panel({box.x, y - kTrack / 2, box.w, kTrack}, kRule, kTrack / 2);
    canvas.panel({box.x, y - kTrack / 2, x_of(position_) - box.x, kTrack}, kSky, kTrack / 2);
    float next_free = box.x;  // a long match has more deaths than the line has room for
    for (const replay::Timeline::Mark& mark : timeline_.marks()) {
      const float x = x_of(mark.tick.count);
      if (mark.kind == replay::Timeline::Mark::Kind::level) {
        canvas.panel(Box::around({x, box.centre().y}, kLevelMark.x, kLevelMark.y), kInk, 1);
      } else if (x >= next_free) {
        canvas.sprite({shapes::cross}, {x, y - kDeathMark - 2}, kDeathMark, palette_.of(mark.seat));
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

  [[nodiscard]] std::string speed() const { return fmt::format("{}×", kSpeedNames[speed_]); }

  static std::string clock(double ticks) {
    return text::minutes_and_seconds(static_cast<std::int64_t>(ticks) / sim::kTicksPerSecond);
  }

  void run_wide_controls(Pass& pass, Box area) {
    constexpr float kButtonWidth = 92;
    constexpr float kViewWidth = 124;
    Ui& ui = pass.ui;
    run_timeline(pass, area.cut_top(kTimelineHeight, kTightGap));
    run_step_buttons(ui, area);
    area.cut_left(kPadding);
    if (ui.button("Slower", area.cut_left(kButtonWidth))) change_speed(-1);
    pass.canvas.text(speed(), area.cut_left(kMainButtonHeight), {kNoteText, kInk, Align::centre});
    if (ui.button("Faster", area.cut_left(kButtonWidth))) change_speed(1);
    const Box close = area.cut_right(kButtonWidth, kTightGap);
    if (ui.button("Targets", area.cut_right(kButtonWidth))) match_.toggle_targets();
    if (sim::is_dark(*setup_)) {
      area.cut_right(kTightGap);
      if (ui.button(as_hunters_ ? "See all" : "As hunters", area.cut_right(kViewWidth))) as_hunters_ = !as_hunters_;
    }
    if (ui.button("Close", close)) pass.wishes.close = true;
    pass.canvas.text(fmt::format("{} of {} · tick {}", clock(position_), clock(timeline_.length().count),
                                 static_cast<int>(position_)),
                     area.inset(kPadding, 0), {kSmallText + 1, kDim});
  }

  // Upright, the timeline has a row to itself. On its side, it shares the only one.
  void run_phone_controls(Pass& pass, Box area, Box corner) {
    constexpr float kTargetsWidth = 76;
    constexpr float kSpeedWidth = 54;
    Ui& ui = pass.ui;
    if (pass.canvas.is_tall()) run_timeline(pass, area.cut_top(kThumb).inset(kTightGap, 0));
    run_step_buttons(ui, area);
    const Box speed_box = area.cut_left(kSpeedWidth, kTightGap);
    if (ui.row("Speed", speed_box)) speed_ = (speed_ + 1) % static_cast<int>(kSpeedNames.size());
    pass.canvas.text(speed(), speed_box, {kSmallText, kInk, Align::centre});
    if (ui.button("Targets", area.cut_right(kTargetsWidth, kTightGap))) match_.toggle_targets();
    pass.canvas.text(clock(position_), area.cut_right(kThumb), {kSmallText, kDim, Align::centre});
    if (!pass.canvas.is_tall()) run_timeline(pass, area.inset(kGap, 0));
    if (ui.icon_button("Close", {shapes::cross}, corner)) pass.wishes.close = true;
  }

  replay::Timeline timeline_;
  std::shared_ptr<const sim::Setup> setup_ = std::make_shared<sim::Setup>(timeline_.recording().setup);
  MatchView match_;
  Palette palette_{};
  double position_ = 0;  // in ticks
  bool paused_;
  bool as_hunters_ = false;
  int speed_ = kNormalSpeed;
  std::optional<double> last_run_;
};

}  // namespace

std::unique_ptr<Screen> replay_screen(replay::Recording recording, std::optional<sim::Tick> at) {
  return std::make_unique<Replay>(std::move(recording), at);
}

}  // namespace mazechase::view
