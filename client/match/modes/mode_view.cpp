#include "client/match/modes/mode_view.hpp"

#include "client/art/team_art.hpp"
#include "common/base/ensure.hpp"
#include "common/base/ranges.hpp"

namespace mazechase::view {

const ModeView* find_view(std::string_view mode) {
  for (const ModeView* view : {&kSurvivalView, &kVersusView, &kHuntView, &kKnockoutView, &kRushView}) {
    if (view->mode == mode) return view;
  }
  return nullptr;
}

const ModeView& view_of(const sim::Mode& mode) {
  const ModeView* const view = find_view(mode.traits().name);
  ensure(view != nullptr, "every mode has a view");
  return *view;
}

std::string verdict_among_rivals(const wire::Result& result, wire::PlayerId you) {
  const wire::Result::Player* const winner = result.find(result.winner);
  if (winner != nullptr && winner->team != sim::Team::none) {
    const wire::Result::Player* const own = result.find(you);
    return own != nullptr && own->sides_with(*winner) ? tr("Your team wins!")
                                                      : tr("The {team} win", title_of(winner->team));
  }
  if (winner != nullptr) return winner->id == you ? tr("You win!") : tr("{name} wins", winner->name);
  if (result.ending == wire::Result::Ending::cut_short) return tr("No rival is left");
  return result.players.size() == 1 ? tr("Game over") : tr("A tie");
}

}  // namespace mazechase::view
