#include <fmt/format.h>
#include "client/art/item_art.hpp"
#include "client/match/modes/mode_view.hpp"

namespace mazechase::view {
namespace {

// Two race for a pellet, and the winner chases the other off.
void play_versus(const Corridor& corridor) {
  const float first = std::lerp(-0.15F, 1.3F, corridor.time);
  const bool has_won = first >= 0.5F;
  corridor.walls();
  if (has_won) {
    corridor.runner(1, corridor.at(first + 0.3F));
    return draw_holder(corridor.canvas, corridor.at(first), {}, corridor.colour(0), 0);
  }
  draw_pellet(corridor.canvas, corridor.at(0.5F).centre, corridor.at(0).size / 2);
  corridor.runner(0, corridor.at(first));
  corridor.runner(1, corridor.at(1.3F - first, sim::Direction::left));
}

void sketch_crown(const Sketch& sketch) {
  sketch.runner(-70, 0);
  sketch.runner(-10, 2);
  sketch.runner(70, 1);
  draw_crown(sketch.canvas, sketch.at(70));
}

void sketch_loot(const Sketch& sketch) {
  sketch.outline(66, sketch.colour(1));
  for (const float across : {-14.F, 20.F}) draw_coin(sketch.canvas, sketch.at(across).centre, 26, sketch.colour(1));
  sketch.runner(-68, 0);
}

std::vector<Readout> versus_readouts(const MatchFacts& match) {
  std::vector<Readout> readouts{clock_of(match)};
  add_pellet_clock(readouts, match);
  if (sim::goes_by_rounds(match.state) && match.setup.rules.most_rounds > 1)
    readouts.push_back({tr_in("above how many rounds win the match", "FIRST TO"),
                        tr_n("{count} round", "{count} rounds", match.state.wins_needed)});
  return readouts;
}

}  // namespace

constinit const ModeView kVersusView{
    .mode = "versus",
    .sentence = term("Outscore your rivals, in short, sharp rounds."),
    .play = play_versus,
    .tips =
        {{{term("Win the rounds"),
           term("The most points in 40 seconds win a round, and its last seconds count double. Three rounds win the "
                "match, or two from five players."),
           sketch_crown},
          {term("Take their loot"), term("Whoever falls or is hit spills points, as coins that anyone can take."),
           sketch_loot},
          {term("Race for the pellet"),
           term(
               "A ring shows where one is coming. Only its eater can eat ghosts and rivals, and the one with the crown "
               "pays double."),
           sketch_a_rival}}},
    .on_other_rules = term(
        "Only the Brawl rules have loot and items. On Arcade, Classic and Scatter, the top score over three rounds of "
        "two minutes wins."),
    .readouts = versus_readouts,
    .verdict = verdict_among_rivals};

}  // namespace mazechase::view
