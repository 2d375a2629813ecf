#include "client/screens/game_cards.hpp"

#include "client/match/hud.hpp"
#include "common/base/ranges.hpp"

namespace mazechase::view {
namespace {

using sim::Direction;

constexpr double kLoopSeconds = 4;

// One corridor, on which a place goes from 0 at the left to 1 at the right.
struct Stage {
  [[nodiscard]] Placing at(float place, Direction heading = Direction::right) const {
    return {{box.x + box.w * place, box.centre().y}, std::min(box.h * 0.46F, box.w / 5), heading, 8.0 * time};
  }
  [[nodiscard]] Colour colour(int seat) const { return palette.of(sim::seat_at(seat)); }
  // From beyond one end to beyond the other, with room for those who follow.
  [[nodiscard]] float crossing() const { return std::lerp(-0.1F, 1.55F, time); }

  void runner(int seat, const Placing& placing) const {
    draw_runner(canvas, placing, sim::seat_at(seat), colour(seat));
  }
  void ghost(float place, Colour tint) const { draw_ghost(canvas, at(place), {}, tint); }
  void dots_beyond(float place) const {
    constexpr int kDots = 8;
    for (int dot = 0; dot < kDots; ++dot) {
      const float spot = (static_cast<float>(dot) + 0.5F) / kDots;
      if (spot > place) canvas.sprite({}, at(spot).centre, at(spot).size / 6, kFood);
    }
  }
  void walls(float opacity = 1) const {
    for (const float side : {-0.4F, 0.4F})
      canvas.panel(Box::around(box.centre() + Vec{0, side * box.h}, box.w, 2), kFright.faded(opacity));
  }

  Canvas& canvas;
  const Palette& palette;
  Box box;
  float time;  // from 0 to 1
};

void play_survival(const Stage& stage) {
  stage.walls();
  stage.dots_beyond(stage.crossing());
  stage.runner(0, stage.at(stage.crossing()));
  stage.ghost(stage.crossing() - 0.4F, stage.palette.of(sim::GhostKind{}));
}

// Two race for a pellet, and the winner chases the other off.
void play_versus(const Stage& stage) {
  const float first = std::lerp(-0.15F, 1.3F, stage.time);
  const bool has_won = first >= 0.5F;
  stage.walls();
  if (has_won) {
    stage.runner(1, stage.at(first + 0.3F));
    return draw_holder(stage.canvas, stage.at(first), {}, stage.colour(0), 0);
  }
  draw_pellet(stage.canvas, stage.at(0.5F).centre, stage.at(0).size / 2);
  stage.runner(0, stage.at(first));
  stage.runner(1, stage.at(1.3F - first, Direction::left));
}

// The last of two is caught, and joins the chase.
void play_knockout(const Stage& stage) {
  const float first = stage.crossing();
  const float second = first - 0.24F;
  const bool is_out = second > 0.45F;
  stage.walls();
  stage.runner(0, stage.at(first));
  is_out ? stage.ghost(second, stage.colour(2)) : stage.runner(2, stage.at(second));
  stage.ghost(second - 0.12F - 0.4F * std::abs(second - 0.45F), stage.palette.of(sim::GhostKind{}));
}

// A runner shows only when the hunter's light falls on it.
void play_hunt(const Stage& stage) {
  const float hunter = std::lerp(-0.3F, 1.3F, stage.time);
  const float prey = std::lerp(0.4F, 1.35F, stage.time);
  const float light = 0.36F;
  stage.walls(0.3F);
  stage.canvas.sprite({}, stage.at(hunter).centre, 2 * light * stage.box.w, kInk.faded(0.13F));
  if (prey - hunter < light) {
    stage.runner(0, stage.at(prey));
  } else {
    stage.canvas.caption("?", stage.at(prey).centre, kHeadingText, stage.colour(0));
  }
  stage.ghost(hunter, stage.colour(1));
}

// Twice as fast, ahead of its shadow, for a prize.
void play_rush(const Stage& stage) {
  const float place = std::lerp(-0.15F, 1.5F, std::fmod(2 * stage.time, 1.F));
  const Placing shadow = stage.at(place * 0.8F - 0.1F);
  stage.walls();
  stage.dots_beyond(place);
  if (place < 0.82F) draw_prize(stage.canvas, stage.at(0.82F).centre, shadow.size * 0.8F);
  stage.canvas.sprite({shapes::runner, 0, Finish::outline}, shadow.centre, shadow.size, kInk.faded(0.5F));
  stage.runner(0, stage.at(place));
}

struct Card {
  std::string_view mode;
  std::string_view sentence;
  void (*play)(const Stage& stage);
};

constexpr std::array kCards{Card{"coop", "Clear maze after maze, until the lives run out.", play_survival},
                            Card{"versus", "Outscore your rivals, in short, sharp rounds.", play_versus},
                            Card{"hunt", "One runs, and the rest steer ghosts to find them.", play_hunt},
                            Card{"knockout", "One life a round, and the last one standing wins.", play_knockout},
                            Card{"rush", "Race the clock, and your own best run, for medals.", play_rush}};

}  // namespace

void draw_game_card(Pass& pass, std::string_view mode, Box box, bool is_chosen) {
  constexpr float kWordsHeight = 62;
  constexpr float kPictureWidth = 104;
  const auto* const card = ranges::find(kCards, mode, &Card::mode);
  Canvas& canvas = pass.canvas;
  if (!box.overlaps(canvas.in_sight())) return;
  const bool is_upright = box.h > 2 * kWordsHeight;
  box = box.inset(kGap - 2, kGap - 2);
  const Box picture = is_upright ? box.cut_top(box.h - kWordsHeight, 4) : box.cut_left(kPictureWidth, kGap);
  if (is_chosen)
    canvas.sprite({shapes::tick}, Box(box).cut_top(kThumb / 2).cut_right(kPadding).centre(), kSmallText, kGood);
  canvas.text(title_of(mode), box.cut_top(kThumb / 2), {kNoteText, is_chosen ? kGood : kInk});
  if (card == kCards.end()) return;  // a later server's
  canvas.paragraph(card->sentence, box, {kTinyText, is_chosen ? kInk : kDim});

  // It stands still in a window that nobody is looking at.
  const bool moves = pass.display.has_focus();
  if (moves) pass.wishes.pace = std::max(pass.wishes.pace, Pace::ambient);
  const double head_start =
      static_cast<double>(card - kCards.begin()) / kCards.size();  // or all would be empty at once
  const float time = moves ? static_cast<float>(std::fmod(pass.seconds() / kLoopSeconds + head_start, 1)) : 0.42F;
  canvas.panel(picture, kNight, kTightGap);
  canvas.clipped(picture, [&] { card->play({canvas, pass.settings.palette(), picture, time}); });
}

}  // namespace mazechase::view
