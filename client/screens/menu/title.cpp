#include "client/art/figures.hpp"
#include "client/match/board/board.hpp"
#include "client/profile/bundle.hpp"
#include "client/screens/daily/today.hpp"
#include "client/screens/screens.hpp"
#include "client/shell/frames.hpp"
#include "common/bot/table.hpp"
#include "common/maze/built_in.hpp"
#include "common/sim/rules/catalog.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

constexpr double kSecondsBeforeRest = 40;
constexpr Vec kTitleSize{1060, 690};

// The bot match behind the menu.
class Demo {
 public:
  // It rests when nobody is looking, so that a forgotten window costs nothing.
  void wake(double now) { rests_from_ = now + kSecondsBeforeRest; }

  void play(const Frame& frame) {
    const double now = frame.seconds();
    if (now - last_played_ > 1) wake(now);
    is_playing_ = frame.display.has_focus() && now < rests_from_ && !frame.settings.is_calm();
    const double elapsed = std::clamp(now - std::exchange(last_played_, now), 0.0, 0.1);
    if (is_playing_) ticks_ += elapsed * sim::kTicksPerSecond;
    for (; ticks_ >= table_.state().tick.count; table_.play()) {
      if (sim::is_over(table_.state())) restart();
      before_ = table_.state();
    }
  }

  void draw(Pass& pass, Box area) const {
    constexpr float kLeastHeight = 120;
    if (area.h < kLeastHeight) return;
    if (is_playing_) pass.status.pace = Pace::gentle;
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
  double last_played_ = -kSecondsBeforeRest;  // a page's clock starts at 0
  bool is_playing_ = false;
  double rests_from_ = 0;
};

// The ghosts after a runner, above the name. `zoom` is 1 in a wide window.
Element logo(Pass& pass, float zoom) {
  constexpr float kWidth = 324;
  constexpr float kFigureSize = 42;
  constexpr float kFigurePitch = 54;
  constexpr float kNameText = 56;
  const auto draw = [&pass, zoom](Box area) {
    Canvas& canvas = pass.canvas;
    const Palette& palette = pass.settings.palette();
    Box parade = area.cut_top(kFigureSize * kLineSpacing * zoom).middle(kWidth * zoom, area.h);
    for (int ghost = sim::kFewestGhosts; ghost-- > 0;) {
      const auto kind = static_cast<sim::GhostKind>(ghost);
      draw_ghost(canvas, {parade.cut_left(kFigurePitch * zoom).centre(), kFigureSize * zoom, sim::Direction::right},
                 kind, palette.of(kind));
    }
    draw_runner(canvas,
                {parade.cut_right(kFigurePitch * zoom).centre(), kFigureSize * 1.1F * zoom, sim::Direction::right, 0.2},
                {}, palette.of(sim::Seat{}));
    const float size = canvas.size_that_fits("mazechase", area.w - 2, kNameText * zoom, kBodyText);
    Box line = Box::around(area.centre(), canvas.width_of("maze", size) + canvas.width_of("chase", size), area.h);
    canvas.narrator().group({.role = Role::heading, .name = "mazechase", .box = line}, [&] {
      line.cut_left(canvas.text("maze", line, {size, kSky}));
      canvas.text("chase", line, {size, kGold});
    });
  };
  const Vec size = Vec{kWidth, kFigureSize * kLineSpacing + kNameText * 1.3F} * zoom;
  return column(
      {drawing(size, draw), pass.ui.label(tr_in("under the game's name", "alone, or for a whole party"), kCentredNote)},
      0);
}

class Title final : public Screen {
  void update(const Frame& frame) override {
    demo_.play(frame);
    if (std::exchange(is_stale_, false)) days_ = DailyRecord(frame.platform.profile().scores());
  }

  bool update_covered(const Frame& /*frame*/) override {
    is_stale_ = true;
    return false;
  }

  void run(Pass& pass) override {
    constexpr Extent kMenuWidth{290, 330};
    if (pass.event.kind != Event::Kind::none) demo_.wake(pass.seconds());
    const Element demo = drawing({0, 0}, kTitleSize, [&](Box box) { demo_.draw(pass, box); });
    const Element choices = with_width(menu(pass), kMenuWidth);
    const Element whole =
        pass.canvas.is_wide()
            ? row({centred(column({logo(pass, 1), choices}, kColumnGap), kMenuWidth.natural), flexible(demo)},
                  kColumnGap)
            : row({growing(with_width(column({logo(pass, 0.7F), demo}, 0), {240, 240})),
                   growing(centred(choices, 2 * kMenuWidth.natural))});
    pass.ui.enter("title");
    pass.ui.show(pass.ui.scrolling("title", whole), page_area(pass.canvas, kTitleSize));
    if (pass.event.kind == Event::Kind::file_dropped) open_file(pass, pass.event.text);
  }

  Element todays_maze(Pass& pass) {
    constexpr Vec kGradeSize{36, 24};
    Ui& ui = pass.ui;
    const int today = today_of(pass.platform);
    const std::optional<DailyRecord::Grade> grade = days_.grade_on(today);
    const Element words =
        column({ui.label(tr("Today's maze")), ui.label(state_of_today(days_, today), {kTinyText, kGold})}, 0);
    const Element badge =
        grade ? drawing(kGradeSize, [&pass, grade = *grade](Box box) { draw_grade(pass.canvas, box, grade); })
              : Element();
    return row(
        {flexible(ui.tile({"today", [&pass] { pass.open(server_screen(todays_run(pass.platform))); }},
                          at_least_high(padded(row({flexible(words), badge}, kTightGap), {kGap, 2}), kRowHeight))),
         ui.icon_button({"calendar", [&pass] { pass.open(calendar_screen()); }}, {shapes::calendar}, tr("Your days"))},
        kTightGap);
  }

  Element menu(Pass& pass) {
    Ui& ui = pass.ui;
    const Abilities can = pass.platform.abilities();
    const bool has_home = !can.home.empty();
    const auto door = [&](const char* id, const std::string& words, std::function<std::unique_ptr<Screen>()> screen) {
      return ui.button({id, [&pass, screen = std::move(screen)] { pass.open(screen()); }}, words);
    };
    const auto play = [&pass] {
      pass.open(pass.settings.was_taught ? server_screen({}) : lesson_screen(server_screen({})));
    };
    const Destination home{.kind = Destination::Kind::browse, .address = can.home, .password = can.home_password};
    const Elements together{
        when(can.hosts, door("host", tr("Host a game"), host_screen)),
        when(has_home, door("online", tr("Play online"), [home] { return server_screen(home); })),
        door("join", tr("Join a game"), join_screen),
        when(can.hosts, door("big screen", tr("Host on a big screen"), big_screen_host_screen)),
        when(has_home && pass.canvas.is_wide(), door("big screen", tr("Host on a big screen"), [home] {
               Destination screen = home;
               screen.goal = Destination::Goal::new_room;
               screen.is_a_screen = true;
               return server_screen(screen);
             }))};
    const Elements others{door("help", tr("How to play"), [] { return help_screen(std::string(sim::kDefaultMode)); }),
                          door("scores", tr("Best scores"), scores_screen),
                          door("replays", tr("Replays"), replays_screen),
                          door("settings", tr("Settings"), settings_screen),
                          door("editor", tr("Maze editor"), mazes_screen),
                          when(can.quits, ui.button({"quit", [&pass] { pass.commands.quit = true; }}, tr("Quit")))};
    const float gap = pass.canvas.is_wide() ? kGap : kTightGap;
    return column(
        {at_least_high(ui.button({"play", play, Rank::primary}, has_home ? tr("Play on this device") : tr("Play")),
                       kMainButtonHeight),
         pass.canvas.is_wide() ? column(together) : spread(together, gap), todays_maze(pass), spread(others, gap)},
        gap);
  }

  Demo demo_;
  DailyRecord days_;
  bool is_stale_ = true;
};

}  // namespace

std::unique_ptr<Screen> title_screen() { return std::make_unique<Title>(); }

void open_file(Pass& pass, const std::string& path) {
  const std::string name = text::lower_case(path);
  if (Bundle::is_named_like_one(name)) return pass.open(import_screen(pass.platform, path));
  const bool is_maze = name.ends_with(".maze") || name.ends_with(".maze.txt");
  pass.open(is_maze ? server_screen({.settings = {.maze = path}}) : replay_screen(pass.platform.open_recording(path)));
}

}  // namespace mazechase::view
