#include <fmt/format.h>

#include "client/view/match_view.hpp"
#include "client/view/screens/screens.hpp"
#include "common/replay/timeline.hpp"
#include "common/text/times.hpp"

namespace mazechase::view {
namespace {

using sim::Direction;

constexpr std::array<const char*, 7> kSpeedNames{"1/4", "1/2", "1", "2", "4", "8", "16"};
constexpr int kNormalSpeed = 2;
constexpr int kSkipTicks = 5 * sim::kTicksPerSecond;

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
    const double elapsed = std::min(pass.seconds() - last_run_.value_or(pass.seconds()), 0.25);
    last_run_ = pass.seconds();
    if (!paused_) seek(position_ + elapsed * sim::kTicksPerSecond * std::exp2(speed_ - kNormalSpeed));
    paused_ = paused_ || is_at_end();

    // Whichever control has the focus.
    if (pass.event.is_press_of("Space")) {
      toggle_pause();
      pass.ui.ignore_event();
    }

    Box area = pass.canvas.whole();
    const Box controls = area.cut_bottom(84);
    const sim::Tick tick{static_cast<std::uint32_t>(position_)};
    client::Picture picture{setup_, {.stage = wire::Stage::playing, .state = timeline_.at(tick)}};
    picture.shown = client::between(*setup_, picture.confirmed.state, timeline_.after(tick), position_ - tick.count);
    Cast cast;
    for (const replay::Naming& naming : replay::names_at(recording, tick))
      cast.members[naming.seat] = {naming.name, naming.bot ? "bot" : ""};
    match_.run(pass, area, picture, cast,
               {position_ / sim::kTicksPerSecond, true, !paused_ && speed_ <= kNormalSpeed + 1});
    run_controls(pass, Box::around(controls.centre(), std::min(controls.w - 40, 1100.F), controls.h - 10));
    take_keys(pass);
    if (!paused_) pass.wishes.pace = Pace::full;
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
    if (event.is_back()) pass.wishes.close = true;
  }

  void run_timeline(Pass& pass, Box box) {
    Canvas& canvas = pass.canvas;
    const double length = std::max<double>(timeline_.length().count, 1);
    const Ui::Slide slide = pass.ui.slider("Timeline", box, Ui::Rank::primary);
    if (slide.share) seek(std::round(*slide.share * length));
    if (slide.step != 0) seek(std::floor(position_) + slide.step * kSkipTicks);
    if (slide.confirmed) toggle_pause();

    const auto at = [&](double tick) {
      return Vec{box.x + box.w * static_cast<float>(tick / length), box.centre().y + 4};
    };
    canvas.panel({box.x, at(0).y - 3, box.w, 6}, kRule, 3);
    canvas.panel({box.x, at(0).y - 3, at(position_).x - box.x, 6}, kSky, 3);
    float last_death = -9;
    for (const replay::Timeline::Mark& mark : timeline_.marks()) {
      const Vec spot = at(mark.tick.count);
      if (mark.kind == replay::Timeline::Mark::Kind::level) {
        canvas.panel(Box::around(spot - Vec{0, 4}, 3, 24), kInk, 1);
      } else if (spot.x - last_death >= 2) {
        canvas.sprite({Shape::cross}, spot - Vec{0, 11}, 9, pass.settings.palette().of(mark.seat));
        last_death = spot.x;
      }
    }
    canvas.sprite({}, at(position_), slide.focused ? 18 : 14, slide.focused ? kGold : kInk);
  }

  void run_controls(Pass& pass, Box area) {
    Ui& ui = pass.ui;
    run_timeline(pass, area.cut_top(30, 4));
    const auto next = [&](float width) { return area.cut_left(width, 6); };
    if (ui.icon_button("Tick back", {Shape::chevron, static_cast<int>(Direction::left)}, next(44))) step(-1);
    if (ui.icon_button("Pause",
                       paused_ ? Figure{Shape::arrow, static_cast<int>(Direction::right)} : Figure{Shape::pause},
                       next(56)))
      toggle_pause();
    if (ui.icon_button("Tick forward", {Shape::chevron, static_cast<int>(Direction::right)}, next(44))) step(1);
    next(10);
    if (ui.button("Slower", next(84))) change_speed(-1);
    pass.canvas.text(fmt::format("{}×", kSpeedNames[speed_]), next(48), {17, kInk, Align::centre});
    if (ui.button("Faster", next(84))) change_speed(1);
    const Box close = area.cut_right(84, 6);
    if (ui.button("Targets", area.cut_right(96))) match_.toggle_targets();
    if (ui.button("Close", close)) pass.wishes.close = true;
    const auto clock = [](double ticks) {
      return text::minutes_and_seconds(static_cast<std::int64_t>(ticks) / sim::kTicksPerSecond);
    };
    pass.canvas.text(fmt::format("{} of {} · tick {}", clock(position_), clock(timeline_.length().count),
                                 static_cast<int>(position_)),
                     area.inset(16, 0), {15, kDim});
  }

  replay::Timeline timeline_;
  std::shared_ptr<const sim::Setup> setup_ = std::make_shared<sim::Setup>(timeline_.recording().setup);
  MatchView match_;
  double position_ = 0;  // in ticks
  bool paused_;
  int speed_ = kNormalSpeed;
  std::optional<double> last_run_;
};

}  // namespace

std::unique_ptr<Screen> replay_screen(replay::Recording recording, std::optional<sim::Tick> at) {
  return std::make_unique<Replay>(std::move(recording), at);
}

}  // namespace mazechase::view
