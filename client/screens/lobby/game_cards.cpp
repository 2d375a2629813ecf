#include "client/screens/lobby/game_cards.hpp"

#include <cmath>
#include "client/match/modes/mode_view.hpp"
#include "common/sim/rules/catalog.hpp"

namespace mazechase::view {

void draw_game_picture(const Pass& pass, const ModeView& view, Box box, float time) {
  pass.canvas.panel(box, kNight, kTightGap);
  pass.canvas.clipped(box, [&] { view.play({pass.canvas, pass.settings.palette(), box, time}); });
}

namespace {

void draw_card_picture(Pass& pass, const ModeView& view, Box box) {
  constexpr double kLoopSeconds = 4;
  if (!box.overlaps(pass.canvas.in_sight())) return;
  // It stands still in a window that nobody is looking at.
  const bool moves = pass.display.has_focus() && !pass.settings.is_calm();
  if (moves) pass.status.pace = std::max(pass.status.pace, Pace::ambient);
  // Or all would be empty at once.
  const std::vector<std::string> modes = sim::mode_names();
  const double head_start =
      static_cast<double>(ranges::find(modes, view.mode) - modes.begin()) / static_cast<double>(modes.size());
  draw_game_picture(
      pass, view, box,
      moves ? static_cast<float>(std::fmod(pass.seconds() / kLoopSeconds + head_start, 1)) : kStillOfAGame);
}

}  // namespace

Element game_card(Pass& pass, const std::string& mode, bool is_chosen) {
  constexpr Vec kPicture{104, 60};
  constexpr Extent kWordsWidth{150, 200};
  constexpr Extent kCardWidth{180, 320};
  Ui& ui = pass.ui;
  const ModeView* const view = find_view(mode);
  const Element heading = row({growing(ui.label(wire::title_of_game(mode), {kNoteText, is_chosen ? kGood : kInk})),
                               when(is_chosen, ui.icon({shapes::tick}, kSmallText, kGood))},
                              0);
  if (view == nullptr) return padded(heading, {kGap, kGap});
  const Element picture = drawing(kPicture, [&pass, view](Box box) { draw_card_picture(pass, *view, box); });
  const Element words = column({heading, ui.text(translated(view->sentence), {kTinyText, is_chosen ? kInk : kDim})}, 0);
  return with_width(
      padded(row({growing(picture), growing(with_width(words, kWordsWidth), 100)}, kTightGap), {kGap - 2, kGap - 2}),
      kCardWidth);
}

}  // namespace mazechase::view
