#include "client/screens/room/honours.hpp"

#include "client/art/figures.hpp"
#include "client/match/hud/readouts.hpp"
#include "client/screens/lobby/seat_list.hpp"
#include "common/text/times.hpp"

namespace mazechase::view {
namespace {

struct Citation {
  std::string title;
  std::string deed;
};

Citation citation_for(const wire::Result::Award& award) {
  const auto count = award.count;
  switch (award.honour) {
    case wire::Honour::most_catches:
      return {tr_in("an award", "Menace"), tr_n("{count} catch", "{count} catches", count)};
    case wire::Honour::most_rescues:
      return {tr_in("an award", "Guardian"), tr_n("{count} rescue", "{count} rescues", count)};
    case wire::Honour::most_ghosts:
      return {tr_in("an award", "Ghost eater"), tr_n("ate {count} ghost", "ate {count} ghosts", count)};
    case wire::Honour::longest_life:
      return {tr_in("an award", "Survivor"), tr("lasted {time}", text::minutes_and_seconds(count))};
    case wire::Honour::most_close_shaves:
      return {tr_in("an award", "Daredevil"), tr_n("{count} close shave", "{count} close shaves", count)};
    case wire::Honour::most_pellets:
      return {tr_in("an award", "Quick off the mark"), tr_n("{count} pellet", "{count} pellets", count)};
    case wire::Honour::most_fruit:
      return {tr_in("an award", "Sweet tooth"), tr_n("{count} fruit", "{count} fruits", count)};
    case wire::Honour::most_falls: break;
  }
  return {tr_in("an award", "Good sport"), tr_n("fell {count} time", "fell {count} times", count)};
}

Element step_of_podium(Pass& pass, const wire::Result::Player& player) {
  constexpr std::array kMetalOf{maze::Medal::gold, maze::Medal::silver, maze::Medal::bronze};
  const Colour colour = colour_of(player, pass.settings);
  const Colour metal = colour_of(kMetalOf[std::min<std::size_t>(player.place, kMetalOf.size()) - 1]);
  const Element step = drawing({kThumb, 110}, [&, colour, metal](Box box) {
    const float figure_size = box.h * 0.3F;
    const Box block = box.cut_bottom(box.h * (0.6F - 0.12F * static_cast<float>(std::min(player.place, 3))));
    pass.canvas.panel(block, kCard.mixed(metal, 0.3F), kTightGap);
    pass.canvas.text(std::to_string(player.place), block, {kNoteText, metal, Align::centre});
    const Placing figure{box.cut_bottom(figure_size * 1.04F).centre(), figure_size, sim::Direction::down};
    draw_runner(pass.canvas, figure, player.seat, colour);
    if (player.place == 1) draw_crown(pass.canvas, figure);
  });
  return column({step, pass.ui.label(player.team == sim::Team::none ? player.name : title_of(player.team),
                                     {kTinyText + 1, colour, Align::centre})},
                0);
}

}  // namespace

Element podium(Pass& pass, const wire::Result& result) {
  // A team's best player stands for it.
  std::vector<const wire::Result::Player*> players;
  for (const wire::Result::Player& player : result.players) {
    if (ranges::none_of(players, [&](const auto* other) { return other->sides_with(player); }))
      players.push_back(&player);
  }
  if (players.size() < 2) return {};
  const Element third = players.size() > 2 ? step_of_podium(pass, *players[2]) : gap_of(0);
  Element steps = table({step_of_podium(pass, *players[1]), step_of_podium(pass, *players[0]), third}, 3, kTightGap);
  // The standings beside it say the same, and in order.
  steps.place = [&pass, draw = std::move(steps.place)](Box box) {
    pass.canvas.narrator().silently([&] { draw(box); });
  };
  return steps;
}

Element awards(Pass& pass, const wire::Result& result) {
  constexpr float kMedalSize = 26;
  Elements rows;
  for (const wire::Result::Award& award : result.awards) {
    const wire::Result::Player& player = *result.find(award.player);
    const Citation citation = citation_for(award);
    const Element medal = drawing({kMedalSize + kTightGap, kMedalSize}, [&](Box box) {
      draw_medal(pass.canvas, box.centre(), kMedalSize, colour_of(player, pass.settings));
    });
    const Element words = column({pass.ui.label(citation.title, {kSmallText, kGold}),
                                  pass.ui.text(player.name + " · " + citation.deed, {kTinyText, kDim})},
                                 0);
    rows.push_back(pass.ui.spoken(row({medal, flexible(words)}, kTightGap)));
  }
  return column(rows, kTightGap);
}

}  // namespace mazechase::view
