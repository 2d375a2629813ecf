#include <fmt/format.h>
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

void sketch_ripening(const Sketch& sketch) {
  sketch.canvas.sprite({}, sketch.centre, 18, kGold.faded(0.4F));
  draw_dial(sketch.canvas, sketch.centre, 48, 0.7F, kGold);
  sketch.runner(-72, 0);
  sketch.runner(72, 1);
}

std::vector<Readout> versus_readouts(const MatchFacts& match) {
  std::vector<Readout> readouts{clock_of(match)};
  add_pellet_clock(readouts, match.state);
  if (sim::goes_by_rounds(match.state))
    readouts.push_back({"FIRST TO", counted(match.state.wins_needed, "win", "wins")});
  return readouts;
}

}  // namespace

constinit const ModeView kVersusView{
    .mode = "versus",
    .title = "Versus",
    .sentence = "Outscore your rivals, in short, sharp rounds.",
    .play = play_versus,
    .tips = {{{"Win the rounds",
               "The most points in 40 seconds win a round. Three rounds win the match, or two from five players.",
               sketch_crown},
              {"Race for the pellet",
               "There is one at a time. A ring shows its place 3 seconds before it can be eaten.", sketch_ripening},
              {"Your pellet",
               "Only its eater can eat ghosts and rivals, and the one with the crown pays double. Ghosts still catch "
               "the rest.",
               sketch_a_rival}}},
    .on_other_rules = "On Arcade, Classic and Scatter, the top score over three rounds of two minutes wins.",
    .readouts = versus_readouts,
    .verdict = verdict_among_rivals};

}  // namespace mazechase::view
