#include <fmt/format.h>

#include "client/art/figures.hpp"
#include "client/match/hud.hpp"
#include "client/screens/frames.hpp"
#include "client/screens/screens.hpp"
#include "client/screens/steering.hpp"
#include "common/sim/catalog.hpp"
#include "common/sim/names.hpp"

namespace mazechase::view {
namespace {

using sim::Direction;

enum class Drawing : std::uint8_t {
  dots,
  pellet,
  rescue,
  rivals,
  crown,
  haunt,
  catching,
  lasting,
  standing,
  ripening,
  darkness,
  prize,
  medals
};

struct Tip {
  std::string_view mode;
  Drawing drawing;
  std::string_view heading;
  std::string_view text;
};

constexpr std::array<Tip, 15> kTips{{
    {"coop", Drawing::dots, "Clear the maze",
     "Eat every dot, alone or as one team. Press a turn early: it waits for the junction."},
    {"coop", Drawing::pellet, "Bite back",
     "A big pellet frightens the ghosts, and lets everyone eat them for a few seconds."},
    {"coop", Drawing::rescue, "Save each other",
     "Lives are shared. Reach the spot where a teammate fell within 3 seconds, and the life is saved."},
    {"versus", Drawing::crown, "Win the rounds",
     "The most points in 40 seconds win a round. Three rounds win the match, or two from five players."},
    {"versus", Drawing::ripening, "Race for the pellet",
     "There is one at a time. A ring shows its place 3 seconds before it can be eaten."},
    {"versus", Drawing::rivals, "Your pellet",
     "Only its eater can eat ghosts and rivals, and the one with the crown pays double. Ghosts still catch the rest."},
    {"hunt", Drawing::darkness, "Hunt in the dark",
     "One player runs, or two from six. The rest steer ghosts, and see only what is near one. Fruit widens the light."},
    {"hunt", Drawing::catching, "Catch to run",
     "Follow the footprints; a ghost cannot turn round. A catch makes you the runner, and all who are near share 1,200 "
     "points."},
    {"hunt", Drawing::lasting, "Stay hidden",
     "Eat dots, and outlast your ring for 500 more. A pellet gives you away, and so does standing still."},
    {"knockout", Drawing::standing, "Be the last",
     "You have one life a round, and the ghosts keep speeding up. Three rounds win, or two from five players."},
    {"knockout", Drawing::rivals, "Eat or be eaten",
     "Every dot brings the next pellet nearer. Its eater is faster, and knocks out any rival that it touches."},
    {"knockout", Drawing::haunt, "Haunt them",
     "Once you are out you steer a ghost, which cannot turn round, until the round is over."},
    {"rush", Drawing::prize, "Clear a half", "That brings a crown in the other half. Take it, and the dots come back."},
    {"rush", Drawing::pellet, "Stay alive",
     "Every 10 seconds you get faster, and dots pay more. Each ghost pays more than the last, until you fall."},
    {"rush", Drawing::medals, "Three minutes",
     "Each maze has three medals. Alone, your best run races beside you as a shadow."},
}};

// The tips are for the party rules, which the lobby's cards choose for all but Survival. These two modes differ on the
// others.
std::string_view on_older_rules(std::string_view mode) {
  if (mode == "versus") return "On Arcade, Classic and Scatter, the top score over three rounds of two minutes wins.";
  if (mode == "hunt") return "On Arcade, Classic and Scatter, everyone sees everything, and a catch pays 500.";
  return {};
}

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
      draw_ghost(canvas, at(62), {}, palette.of(sim::GhostKind{}), {sim::GhostMode::frightened, 0.7F});
      return draw_holder(canvas, at(-46), {}, palette.of(sim::Seat{}), 0.4F);
    case Drawing::rescue:
      canvas.sprite({shapes::runner, 0, Finish::outline}, at(48).centre, 40, palette.of(sim::seat_at(1)));
      draw_dial(canvas, at(48).centre, 70, 0.7F, palette.of(sim::seat_at(1)));
      return runner(-48, 0);
    case Drawing::rivals: draw_holder(canvas, at(-46), {}, palette.of(sim::Seat{}), 0.4F); return runner(52, 1);
    case Drawing::crown: runner(-70, 0), runner(-10, 2), runner(70, 1); return draw_crown(canvas, at(70));
    case Drawing::standing:
      for (const int fallen : {1, 2})
        canvas.sprite({shapes::runner, 0, Finish::outline}, at(fallen == 1 ? -66 : 66).centre, 44, kDim.faded(0.5F));
      return runner(0, 0);
    case Drawing::haunt: return steered(-76, 1), steered(-14, 2), runner(72, 0);
    case Drawing::catching: return runner(20, 0), steered(-20, 1);
    case Drawing::ripening:
      canvas.sprite({}, centre, 18, kGold.faded(0.4F));
      draw_dial(canvas, centre, 48, 0.7F, kGold);
      return runner(-72, 0), runner(72, 1);
    case Drawing::darkness:
      canvas.sprite({}, at(-30).centre, 96, kInk.faded(0.13F));
      for (const float across : {6.F, 34.F})
        canvas.sprite(pointing(shapes::chevron, Way::right), at(across).centre, 18,
                      kGood.faded(across > 10 ? 0.3F : 1));
      canvas.caption("?", at(72).centre, 34, palette.of(sim::Seat{}));
      return steered(-34, 1);
    case Drawing::prize: return draw_prize(canvas, at(50).centre, 44), runner(-46, 0);
    case Drawing::medals:
      for (const maze::Medal medal : maze::kMedals)
        draw_medal(canvas, at(62 * (static_cast<float>(medal) - 1)).centre, 48, colour_of(medal));
      return;
    case Drawing::lasting: return draw_dial(canvas, centre, 80, 0.85F, kGood), runner(0, 0);
  }
}

constexpr float kHelpWidth = 940;
constexpr float kModeChoiceWidth = 305;
constexpr float kLessonWidth = 90;
constexpr float kGhostSize = 52;

// Each of a row is as high as the one with the most to say.
void draw_tips(Pass& pass, const std::string& mode, Box& area) {
  Canvas& canvas = pass.canvas;
  const int columns = canvas.is_tall() ? 1 : 3;
  const Vec padding = canvas.is_wide() ? Vec{20, 16} : Vec{kGap, kGap};
  const float drawing_height = canvas.is_wide() ? 126 : 96;
  const float heading_size = canvas.is_wide() ? 22 : kBodyText;
  const float heading_height = heading_size * kLineSpacing + kTightGap;
  const float text_size = canvas.is_wide() ? 16 : kSmallText;

  float text_height = 0;
  for (const Tip& tip : kTips) {
    if (tip.mode == mode)
      text_height =
          std::max(text_height, canvas.height_of(tip.text, area.column(0, columns, kGap).w - 2 * padding.x, text_size));
  }
  Grid cards(area, columns, drawing_height + heading_height + text_height + 2 * padding.y, kGap);
  for (const Tip& tip : kTips) {
    if (tip.mode != mode) continue;
    Box card = cards.next();
    canvas.card(card);
    card = card.inset(padding.x, padding.y);
    illustrate(canvas, tip.drawing, card.cut_top(drawing_height).centre(), pass.settings.palette());
    canvas.text(std::string(tip.heading), card.cut_top(heading_height), {heading_size, kGold, Align::centre});
    canvas.paragraph(tip.text, card, {text_size, kInk, Align::centre});
  }
}

void draw_ghosts(Pass& pass, Box& area) {
  constexpr float kCardHeight = 140;
  Canvas& canvas = pass.canvas;
  const Palette& palette = pass.settings.palette();
  Grid cards(area, canvas.is_tall() ? 2 : sim::kGhostKinds, kCardHeight, kGap);
  for (int index = 0; index < sim::kGhostKinds; ++index) {
    const auto kind = static_cast<sim::GhostKind>(index);
    Box card = cards.next();
    canvas.card(card);
    card = card.inset(kTightGap / 2, kGap);
    draw_ghost(canvas, {card.cut_top(kGhostSize * kLineSpacing).centre(), kGhostSize, Direction::down}, kind,
               palette.of(kind));
    canvas.text(capitalised(sim::name_of(kind)), card.cut_top(kBodyText * kLineSpacing),
                {kBodyText, palette.of(kind), Align::centre});
    canvas.text(std::string(art_of(kind).habit), card,
                {canvas.is_wide() ? kSmallText : kTinyText, kDim, Align::centre});
  }
}

std::string how_to_steer(const Pass& pass) {
  if (pass.display.is_touched())
    return "Swipe anywhere to steer. You need not lift your finger between turns. A tap shows where you are.";
  return fmt::format(
      "Steer with {}, or a controller. {} shows where you are, and Esc opens the menu.\n"
      "To share this computer, choose Add player in the lobby.",
      Steering(1, {}).describe(0, pass.settings.keys, pass.display), pass.key_label(Action::find_me));
}

class Help final : public Screen {
 public:
  explicit Help(std::string mode) : mode_(std::move(mode)) { memory.focus = "Game"; }

 private:
  void run(Pass& pass) override {
    Box window = page(pass, "How to play", kHelpWidth);
    // Beside the heading, if there is room.
    const Box choice = pass.canvas.is_tall() ? window.cut_top(kThumb, kGap)
                                             : heading_bar(pass.canvas, kHelpWidth).cut_right(kModeChoiceWidth);
    if (const int step = pass.ui.choice("Game", title_of(mode_), choice))
      mode_ = stepped(sim::mode_names(), mode_, step);
    const Box lesson = pass.canvas.is_tall() ? window.cut_bottom(kThumb, kGap)
                                             : Box{choice.x - kLessonWidth - kGap, choice.y, kLessonWidth, choice.h};
    if (pass.ui.button("Try it", lesson)) pass.open(lesson_screen());
    pass.ui.scrolling("help", window, [&](Box& area) {
      draw_tips(pass, mode_, area);
      if (const std::string_view note = on_older_rules(mode_); !note.empty()) {
        pass.canvas.paragraph(note, area, {kSmallText, kDim, Align::centre});
        area.cut_top(kGap);
      }
      draw_ghosts(pass, area);
      area.cut_top(kGap);
      pass.canvas.paragraph(how_to_steer(pass), area, {kNoteText - 1, kDim, Align::centre});
      area.cut_top(kGap);
    });
  }

  std::string mode_;
};

}  // namespace

std::unique_ptr<Screen> help_screen(std::string mode) { return std::make_unique<Help>(std::move(mode)); }

}  // namespace mazechase::view
