#include "client/art/figures.hpp"
#include "client/match/board.hpp"
#include "client/profile/my_replays.hpp"
#include "client/screens/frames.hpp"
#include "client/screens/screens.hpp"
#include "common/bot/table.hpp"
#include "common/maze/built_in.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

constexpr double kSecondsBeforeRest = 40;
constexpr Vec kWideSize{1120, 690};
constexpr float kWideMenuWidth = 380;
constexpr Vec kWideMenuMargin{28, 34};
constexpr float kPhoneMenuWidth = 400;
constexpr float kLeastDemoHeight = 120;

// The bot match behind the menu.
class Demo {
 public:
  void draw(Pass& pass, Box area) {
    const double now = pass.seconds();
    // It rests when nobody is looking, so that a forgotten window costs nothing.
    if (pass.event.kind != Event::Kind::none || now - last_drawn_ > 1) rests_from_ = now + kSecondsBeforeRest;
    const bool plays = pass.display.has_focus() && now < rests_from_;
    if (plays) pass.wishes.pace = Pace::gentle;
    const double elapsed = std::clamp(now - last_drawn_, 0.0, 0.1);
    last_drawn_ = now;
    if (plays) ticks_ += elapsed * sim::kTicksPerSecond;
    for (; ticks_ >= table_.state().tick.count; table_.play()) {
      if (sim::is_over(table_.state())) restart();
      before_ = table_.state();
    }
    const client::Picture picture{
        setup_, {}, client::between(*setup_, before_, table_.state(), ticks_ - before_.tick.count)};
    const BoardPlace place(picture.maze(), area, pass.canvas.scale());
    draw_board(pass.canvas, place, picture, {}, pass.settings, {.seconds = ticks_ / sim::kTicksPerSecond});
  }

 private:
  void restart() {
    table_ = bot::Table(*setup_, 3, bot::Strength::hard, ++seed_);
    ticks_ = 0;
  }

  std::shared_ptr<const sim::Setup> setup_ =
      std::make_shared<sim::Setup>(maze::built_in_setup("arcade", "versus", "lantern"));
  std::uint64_t seed_ = 1;
  bot::Table table_{*setup_, 3, bot::Strength::hard, seed_};
  sim::State before_;
  double ticks_ = 0;
  double last_drawn_ = 0;
  double rests_from_ = 0;
};

// The ghosts after a runner, above the name. `zoom` is 1 in a wide window.
void draw_logo(Pass& pass, Box& area, float zoom) {
  constexpr float kWidth = 324;
  constexpr float kFigureSize = 42;
  constexpr float kFigurePitch = 54;
  constexpr float kNameText = 56;
  Canvas& canvas = pass.canvas;
  const Palette& palette = pass.settings.palette();
  Box parade = area.cut_top(kFigureSize * kLineSpacing * zoom).middle(kWidth * zoom, area.h);
  for (int ghost = sim::kFewestGhosts; ghost-- > 0;) {
    const auto kind = static_cast<sim::GhostKind>(ghost);
    draw_ghost(canvas, {parade.cut_left(kFigurePitch * zoom).centre(), kFigureSize * zoom, sim::Direction::right}, kind,
               palette.of(kind));
  }
  draw_runner(canvas,
              {parade.cut_right(kFigurePitch * zoom).centre(), kFigureSize * 1.1F * zoom, sim::Direction::right, 0.2},
              {}, palette.of(sim::Seat{}));

  const float size = kNameText * zoom;
  Box line = area.cut_top(size * 1.3F);
  line = Box::around(line.centre(), canvas.width_of("maze", size) + canvas.width_of("chase", size), line.h);
  line.cut_left(canvas.text("maze", line, {size, kSky}));
  canvas.text("chase", line, {size, kGold});
  canvas.text("for one to eight players", area.cut_top(kNoteText * kLineSpacing, kGap), kCentredNote);
}

class Title final : public Screen {
  void run(Pass& pass) override {
    Canvas& canvas = pass.canvas;
    const Abilities can = pass.platform.abilities();
    Box show = page_area(canvas, kWideSize.x, kWideSize.y);
    Box menu;
    if (canvas.is_wide()) {
      menu = show.cut_left(kWideMenuWidth, kGap).inset(kWideMenuMargin.x, kWideMenuMargin.y);
      draw_logo(pass, menu, 1);
      menu.cut_top(kColumnGap);
    } else {
      const float height = kMainButtonHeight + 4 * (kRowHeight + kGap);
      menu = (canvas.is_tall() ? show.cut_bottom(height, kGap) : show.cut_right(show.w / 2, kGap))
                 .middle(kPhoneMenuWidth, height);
      draw_logo(pass, show, canvas.is_tall() ? 0.75F : 0.6F);
    }
    if (show.h >= kLeastDemoHeight) demo_.draw(pass, show);
    run_menu(pass, can, menu);
    // What the last run left beyond the limit, such as a match that was left half-way.
    if (!std::exchange(has_tidied_, true))
      MyReplays(pass.platform.profile()).keep_within(pass.settings.replay_megabytes);
    if (pass.event.kind == Event::Kind::file_dropped) open_file(pass, pass.event.text);
  }

  static void run_menu(Pass& pass, const Abilities& can, Box area) {
    Ui& ui = pass.ui;
    const bool is_wide = pass.canvas.is_wide();
    const bool has_home = !can.home.empty();
    if (ui.button(has_home ? "Play on this device" : "Play", area.cut_top(kMainButtonHeight, kGap), Rank::primary))
      pass.open(pass.settings.was_taught ? server_screen({}) : lesson_screen(server_screen({})));

    Grid together(area, is_wide || !(can.hosts || has_home) ? 1 : 2, kRowHeight, kGap);
    if (can.hosts && ui.button("Host a game", together.next())) pass.open(host_screen());
    if (has_home && ui.button("Play online", together.next()))
      pass.open(server_screen({Destination::Kind::browse, can.home}));
    if (ui.button("Join a game", together.next())) pass.open(join_screen());
    if (is_wide) area.cut_top(kPadding);

    Grid others(area, 2, kRowHeight, kGap);
    if (ui.button("How to play", others.next())) pass.open(help_screen("coop"));
    if (ui.button("Best scores", others.next())) pass.open(scores_screen());
    if (ui.button("Replays", others.next())) pass.open(replays_screen());
    if (ui.button("Settings", others.next())) pass.open(settings_screen());
    Grid last(area, can.quits && !is_wide ? 3 : 2, kRowHeight, kGap);
    if (ui.button("Today's maze", last.next()))
      pass.open(server_screen(
          {.settings = {.mode = "rush", .maze = std::string(maze::kTodaysMaze)}, .starts_at_once = true}));
    if (ui.button("Maze editor", last.next())) pass.open(mazes_screen());
    if (can.quits && ui.button("Quit", is_wide ? area.cut_top(kRowHeight) : last.next())) pass.wishes.quit = true;
  }

  static void open_file(Pass& pass, const std::string& path) {
    const bool is_maze = text::lower_case(path).ends_with(".maze");
    pass.open(is_maze ? server_screen({.settings = {.maze = path}})
                      : replay_screen(pass.platform.open_recording(path)));
  }

  Demo demo_;
  bool has_tidied_ = false;
};

}  // namespace

std::unique_ptr<Screen> title_screen() { return std::make_unique<Title>(); }

}  // namespace mazechase::view
