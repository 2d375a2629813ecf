#include "client/view/board.hpp"
#include "client/view/figures.hpp"
#include "client/view/screens/screens.hpp"
#include "common/bot/table.hpp"
#include "common/replay/reader.hpp"
#include "common/sim/catalog.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {
namespace {

// The bot match behind the menu.
class Demo {
 public:
  void draw(Pass& pass, Box area) {
    const double now = pass.seconds();
    // It rests when nobody is looking, so that a forgotten window costs nothing.
    if (pass.event.kind != Event::Kind::none || now - last_drawn_ > 1) rests_from_ = now + 40;
    const bool plays = pass.display.has_focus() && now < rests_from_;
    if (plays) pass.wishes.pace = Pace::gentle;
    const double elapsed = std::clamp(now - std::exchange(last_drawn_, now), 0.0, 0.1);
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
      std::make_shared<sim::Setup>(sim::built_in_setup("arcade", "versus", "lantern"));
  std::uint64_t seed_ = 1;
  bot::Table table_{*setup_, 3, bot::Strength::hard, seed_};
  sim::State before_;
  double ticks_ = 0;
  double last_drawn_ = 0;
  double rests_from_ = 0;
};

class Title final : public Screen {
  void run(Pass& pass) override {
    Box area = Box::around(pass.canvas.whole().centre(), std::min(pass.canvas.whole().w - 40, 1120.F), 690);
    Box menu = area.cut_left(380, 10).inset(28, 34);
    demo_.draw(pass, area);
    draw_logo(pass, menu);

    Ui& ui = pass.ui;
    const auto pair = [&] { return menu.cut_top(kRowHeight + 4, kGap + 2); };
    if (ui.button("Play", menu.cut_top(64, kGap + 2), Ui::Rank::primary)) pass.open(server_screen({}));
    if (ui.button("Host a game", pair())) pass.open(host_screen());
    if (ui.button("Join a game", pair())) pass.open(join_screen());
    menu.cut_top(14);
    Box row = pair();
    if (ui.button("How to play", row.column(0, 2))) pass.open(help_screen("coop"));
    if (ui.button("Best scores", row.column(1, 2))) pass.open(scores_screen());
    row = pair();
    if (ui.button("Replays", row.column(0, 2))) pass.open(replays_screen());
    if (ui.button("Settings", row.column(1, 2))) pass.open(settings_screen());
    pass.wishes.quit = ui.button("Quit", pair());
    if (pass.event.kind == Event::Kind::file_dropped) open_file(pass, pass.event.text);
  }

  static void draw_logo(Pass& pass, Box& area) {
    const Palette& palette = pass.settings.palette();
    const Box parade = area.cut_top(60, 4);
    for (int ghost = 0; ghost < sim::kFewestGhosts; ++ghost) {
      const auto kind = static_cast<sim::GhostKind>(sim::kFewestGhosts - 1 - ghost);
      draw_ghost(pass.canvas,
                 {{parade.x + 26 + 54 * static_cast<float>(ghost), parade.centre().y}, 42, sim::Direction::right}, kind,
                 palette.of(kind));
    }
    draw_runner(pass.canvas, {{parade.x + parade.w - 30, parade.centre().y}, 46, sim::Direction::right, 0.2}, {},
                palette.of(sim::Seat{}));
    Box line = area.cut_top(70);
    line = Box::around(line.centre(), pass.canvas.width_of("maze", 56) + pass.canvas.width_of("chase", 56), line.h);
    line.cut_left(pass.canvas.text("maze", line, {56, kSky}));
    pass.canvas.text("chase", line, {56, kGold});
    pass.canvas.text("for one to eight players", area.cut_top(24, 50), {17, kDim, Align::centre});
  }

  static void open_file(Pass& pass, const std::string& path) {
    const bool is_maze = text::lower_case(path).ends_with(".maze");
    pass.open(is_maze ? server_screen({.settings = {.maze = path}}) : replay_screen(replay::open_recording(path)));
  }

  Demo demo_;
};

}  // namespace

std::unique_ptr<Screen> title_screen() { return std::make_unique<Title>(); }

}  // namespace mazechase::view
