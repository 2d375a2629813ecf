#include <fmt/format.h>

#include "client/view/figures.hpp"
#include "client/view/screens/screens.hpp"
#include "client/view/steering.hpp"
#include "common/sim/catalog.hpp"
#include "common/sim/names.hpp"

namespace mazechase::view {
namespace {

using sim::Direction;

enum class Drawing : std::uint8_t { dots, pellet, rescue, rivals, crown, haunt, catching, lasting };

struct Tip {
  std::string_view mode;
  Drawing drawing;
  std::string_view heading;
  std::string_view text;
};

constexpr std::array<Tip, 9> kTips{{
    {"coop", Drawing::dots, "Clear the maze",
     "Eat every dot, alone or as one team. Press a turn early: it waits for the junction."},
    {"coop", Drawing::pellet, "Bite back",
     "A big pellet frightens the ghosts, and lets everyone eat them for a few seconds."},
    {"coop", Drawing::rescue, "Save each other",
     "Lives are shared. Reach the spot where a teammate fell within 3 seconds, and the life is saved."},
    {"versus", Drawing::dots, "Outscore them",
     "Three rounds of two minutes. Dots grow back, and being caught costs only time."},
    {"versus", Drawing::rivals, "Your pellet",
     "A pellet lets only its eater eat the ghosts, and rivals too, for 400 points."},
    {"versus", Drawing::crown, "Hunt the leader",
     "The leader is worth double. The same victim pays nothing for the next 10 seconds."},
    {"hunt", Drawing::haunt, "Be the ghost",
     "One player runs, or two from six players. The rest steer ghosts, which cannot turn round."},
    {"hunt", Drawing::catching, "Catch to run", "A catch pays 500 points and makes you the runner. Dots count too."},
    {"hunt", Drawing::lasting, "Stay alive", "Last 45 seconds for 500 more. The top score after six minutes wins."},
}};

void illustrate(Canvas& canvas, Drawing drawing, Vec centre, const Palette& palette) {
  const auto at = [&](float across) { return Placing{centre + Vec{across, 0}, 52, Direction::right, 0.2}; };
  const auto runner = [&](float across, int seat) {
    draw_runner(canvas, at(across), sim::seat_at(seat), palette.of(sim::seat_at(seat)));
  };
  const auto steered = [&](float across, int seat) {
    draw_ghost(canvas, at(across), static_cast<sim::GhostKind>(seat - 1), palette.of(sim::seat_at(seat)));
  };
  switch (drawing) {
    case Drawing::dots:
      for (const float across : {-10.F, 22.F, 54.F, 86.F}) canvas.sprite({}, at(across).centre, 9, kFood);
      return runner(-66, 0);
    case Drawing::pellet:
      draw_pellet(canvas, at(-8).centre, 22);
      draw_ghost(canvas, at(62), {}, palette.of(sim::GhostKind{}), {sim::GhostMode::frightened, 0.7F});
      return runner(-70, 0);
    case Drawing::rescue:
      canvas.sprite({Shape::runner, 0, Finish::outline}, at(48).centre, 40, palette.of(sim::seat_at(1)));
      draw_dial(canvas, at(48).centre, 70, 0.7F, palette.of(sim::seat_at(1)));
      return runner(-48, 0);
    case Drawing::rivals:
      draw_dial(canvas, at(-46).centre, 76, 0.7F, palette.of(sim::Seat{}));
      return runner(-46, 0), runner(46, 1);
    case Drawing::crown:
      canvas.sprite({Shape::crown}, at(70).centre - Vec{0, 40}, 26, kGold);
      return runner(-70, 0), runner(-10, 2), runner(70, 1);
    case Drawing::haunt: return steered(-76, 1), steered(-14, 2), runner(72, 0);
    case Drawing::catching: return runner(20, 0), steered(-20, 1);
    case Drawing::lasting: return draw_dial(canvas, centre, 80, 0.85F, kGood), runner(0, 0);
  }
}

class Help final : public Screen {
 public:
  explicit Help(std::string mode) : mode_(std::move(mode)) { focus = "Mode"; }

 private:
  void run(Pass& pass) override {
    Canvas& canvas = pass.canvas;
    const Palette& palette = pass.settings.palette();
    Box area = page(pass, "How to play", 940);
    if (const int step = pass.ui.choice("Mode", capitalised(mode_), {area.x + area.w - 305, area.y - 70, 305, 44}))
      mode_ = stepped(sim::mode_names(), mode_, step);

    const Box cards = area.cut_top(310, 14);
    int column = 0;
    for (const Tip& tip : kTips) {
      if (tip.mode != mode_) continue;
      Box card = cards.column(column++, 3);
      canvas.card(card);
      card = card.inset(20, 16);
      illustrate(canvas, tip.drawing, card.cut_top(126).centre(), palette);
      canvas.text(std::string(tip.heading), card.cut_top(30, 8), {22, kGold, Align::centre});
      canvas.paragraph(tip.text, card, {16, kInk, Align::centre});
    }

    const Box ghosts = area.cut_top(150, 22);
    for (int index = 0; index < sim::kGhostKinds; ++index) {
      const auto kind = static_cast<sim::GhostKind>(index);
      Box card = ghosts.column(index, sim::kGhostKinds);
      canvas.card(card);
      card = card.inset(12, 12);
      draw_ghost(canvas, {card.cut_top(74).centre(), 52, Direction::down}, kind, palette.of(kind));
      canvas.text(capitalised(sim::name_of(kind)), card.cut_top(26), {18, palette.of(kind), Align::centre});
      canvas.text(std::string(art_of(kind).habit), card, {14, kDim, Align::centre});
    }
    canvas.paragraph(
        fmt::format("Steer with {}, or a controller. {} shows where you are, and Esc opens the menu.\n"
                    "To share this computer, choose Add player in the lobby.",
                    Steering(1, 0).describe(0, pass.settings.keys, pass.display), pass.key_label(Action::find_me)),
        area, {16, kDim, Align::centre});
  }

  std::string mode_;
};

}  // namespace

std::unique_ptr<Screen> help_screen(std::string mode) { return std::make_unique<Help>(std::move(mode)); }

}  // namespace mazechase::view
