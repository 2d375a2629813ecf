#include "client/screens/cup/cup_card.hpp"

#include <fmt/format.h>

#include "client/art/shapes.hpp"

namespace mazechase::view {

Element cup_card(Pass& pass, const RoomModel& room) {
  constexpr std::array kCupMinutes{15, 30, 45};
  constexpr float kCrownSize = 34;
  constexpr Extent kWordsWidth{200, 420};
  Ui& ui = pass.ui;
  const int planned = room.roster.settings.cup.value_or(0);
  if (!room.is_owner() && planned == 0) return {};
  Elements lengths;
  for (const int minutes : kCupMinutes) {
    const auto start = [&pass, minutes] { pass.ask(wire::RunCup{wire::RunCup::Action::start, minutes}); };
    const Rank rank = room.is_a_screen() && planned == 0 && minutes == kCupMinutes[1] ? Rank::primary : Rank::plain;
    lengths.push_back(ui.button({fmt::format("cup {}", minutes), start, rank}, tr("{minutes} min", minutes)));
  }
  const std::string sentence = planned > 0 ? tr_n("This room plays a cup of {count} minute.",
                                                  "This room plays a cup of {count} minutes.", planned)
                                           : tr("Short games, one after another, and a champion at the end.");
  const Element words = row(
      {ui.icon({shapes::crown}, kCrownSize, kGold),
       flexible(column(
           {ui.heading(tr_in("a tournament", "Cup"), {kNoteText, kGold}), ui.text(sentence, {kTinyText, kDim})}, 0))});
  const bool may_start = room.is_owner() && !room.roster.players.empty();
  return ui.panel(
      padded(row({growing(with_width(words, kWordsWidth), 2), growing(when(may_start, spread(lengths, kTightGap)))},
                 kTightGap),
             {kGap, kTightGap}));
}

}  // namespace mazechase::view
