#include "client/screens/lobby/rule_titles.hpp"

#include <array>

#include "common/base/ranges.hpp"
#include "common/lang/tr.hpp"
#include "common/text/text.hpp"

namespace mazechase::view {

namespace {

// In English each is its value's name, so that a player can find it in the manual.
constexpr std::array kValueTitles{term_in("a rule value", "Straight line distance"),
                                  term_in("a rule value", "Ties vertical first"),
                                  term_in("a rule value", "Reverse between centres"),
                                  term_in("a rule value", "Pen exit"),
                                  term_in("a rule value", "Wave reversal"),
                                  term_in("a rule value", "Release ticks"),
                                  term_in("a rule value", "Drifter range"),
                                  term_in("a rule value", "Eaten speed"),
                                  term_in("a rule value", "Regroup ticks"),
                                  term_in("a rule value", "Ghost1 kind"),
                                  term_in("a rule value", "Ghost2 kind"),
                                  term_in("a rule value", "Ghost3 kind"),
                                  term_in("a rule value", "Ghost4 kind"),
                                  term_in("a rule value", "Ghost5 kind"),
                                  term_in("a rule value", "Ghost6 kind"),
                                  term_in("a rule value", "Pellets"),
                                  term_in("a rule value", "Dot points"),
                                  term_in("a rule value", "Pellet points"),
                                  term_in("a rule value", "Ghost points"),
                                  term_in("a rule value", "Dot rest ticks"),
                                  term_in("a rule value", "Pellet rest ticks"),
                                  term_in("a rule value", "Fruit ticks"),
                                  term_in("a rule value", "First fruit dots"),
                                  term_in("a rule value", "Second fruit dots"),
                                  term_in("a rule value", "Clearing wins"),
                                  term_in("a rule value", "Clear points"),
                                  term_in("a rule value", "Lives"),
                                  term_in("a rule value", "Extra life score"),
                                  term_in("a rule value", "Interlude ticks"),
                                  term_in("a rule value", "Comeback ticks"),
                                  term_in("a rule value", "Shield ticks"),
                                  term_in("a rule value", "Quarry hold ticks"),
                                  term_in("a rule value", "Quarry crowding"),
                                  term_in("a rule value", "Refill percent"),
                                  term_in("a rule value", "Versus rounds"),
                                  term_in("a rule value", "Versus round ticks"),
                                  term_in("a rule value", "Versus interlude ticks"),
                                  term_in("a rule value", "Rival points"),
                                  term_in("a rule value", "Spared ticks"),
                                  term_in("a rule value", "Hunt ticks"),
                                  term_in("a rule value", "Run ticks"),
                                  term_in("a rule value", "Catch points"),
                                  term_in("a rule value", "Survival points"),
                                  term_in("a rule value", "Fitted mazes"),
                                  term_in("a rule value", "Separate pads"),
                                  term_in("a rule value", "Restless ghosts"),
                                  term_in("a rule value", "Fear range"),
                                  term_in("a rule value", "Fruit clock ticks"),
                                  term_in("a rule value", "Pellet clock ticks"),
                                  term_in("a rule value", "Versus wins"),
                                  term_in("a rule value", "Most rounds"),
                                  term_in("a rule value", "Gear speed"),
                                  term_in("a rule value", "Knockout wins"),
                                  term_in("a rule value", "Knockout round ticks"),
                                  term_in("a rule value", "Knockout gear ticks"),
                                  term_in("a rule value", "Knockout slow start"),
                                  term_in("a rule value", "Knockout pellet clock ticks"),
                                  term_in("a rule value", "Dot hurry ticks"),
                                  term_in("a rule value", "Darkness"),
                                  term_in("a rule value", "Sight cells"),
                                  term_in("a rule value", "Lamp cells"),
                                  term_in("a rule value", "Lamp ticks"),
                                  term_in("a rule value", "Assist range"),
                                  term_in("a rule value", "Hunt pellet clock ticks"),
                                  term_in("a rule value", "Rush ticks"),
                                  term_in("a rule value", "Rush gear ticks"),
                                  term_in("a rule value", "Top gear"),
                                  term_in("a rule value", "Fall gears"),
                                  term_in("a rule value", "Gear dot points"),
                                  term_in("a rule value", "Prize points"),
                                  term_in("a rule value", "Speed percent"),
                                  term_in("a rule value", "Varied mazes"),
                                  term_in("a rule value", "Seed"),
                                  term_in("a rule value", "Item clock ticks"),
                                  term_in("a rule value", "Hunt item clock ticks"),
                                  term_in("a rule value", "Bolt odds"),
                                  term_in("a rule value", "Freeze odds"),
                                  term_in("a rule value", "Lure odds"),
                                  term_in("a rule value", "Peels odds"),
                                  term_in("a rule value", "Dash odds"),
                                  term_in("a rule value", "Stun ticks"),
                                  term_in("a rule value", "Freeze cells"),
                                  term_in("a rule value", "Freeze ticks"),
                                  term_in("a rule value", "Lure ticks"),
                                  term_in("a rule value", "Dash ticks"),
                                  term_in("a rule value", "Players per pellet"),
                                  term_in("a rule value", "Finale ticks"),
                                  term_in("a rule value", "Finale factor"),
                                  term_in("a rule value", "Loot percent"),
                                  term_in("a rule value", "Hit loot percent"),
                                  term_in("a rule value", "Leader loot percent"),
                                  term_in("a rule value", "Second chances"),
                                  term_in("a rule value", "Runs in turn"),
                                  term_in("a rule value", "Players per serving"),
                                  term_in("a rule value", "Teams")};

}  // namespace

std::string title_of_value(std::string_view value) {
  std::string english = text::capitalised(value);
  ranges::replace(english, '_', ' ');
  const auto* const title = ranges::find_if(kValueTitles, [&](const Term& each) { return english == each.english; });
  return title == kValueTitles.end() ? english : translated(*title);
}

}  // namespace mazechase::view
