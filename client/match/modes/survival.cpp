#include <fmt/format.h>
#include "client/match/modes/mode_view.hpp"

namespace mazechase::view {
namespace {

void play_survival(const Corridor& corridor) {
  corridor.walls();
  corridor.dots_beyond(corridor.crossing());
  corridor.runner(0, corridor.at(corridor.crossing()));
  corridor.ghost(corridor.crossing() - 0.4F, corridor.palette.of(sim::GhostKind{}));
}

void sketch_dots(const Sketch& sketch) {
  for (const float across : {-10.F, 22.F, 54.F, 86.F}) sketch.canvas.sprite({}, sketch.at(across).centre, 9, kFood);
  sketch.runner(-66, 0);
}

void sketch_rescue(const Sketch& sketch) {
  sketch.outline(48, sketch.colour(1));
  draw_dial(sketch.canvas, sketch.at(48).centre, 70, 0.7F, sketch.colour(1));
  sketch.runner(-48, 0);
}

std::vector<Readout> survival_readouts(const MatchFacts& match) {
  const sim::State& state = match.state;
  std::vector<Readout> readouts{{.label = tr("LIVES"), .value = std::to_string(state.lives), .figures = state.lives},
                                {tr("LEVEL"), std::to_string(state.level)}};
  if (state.servings > 0)
    readouts.push_back({tr_in("above how often the dots will come back", "GROWS BACK"),
                        tr_n("{count} time", "{count} times", state.servings), kInk,
                        tr_in("above how often the dots will come back", "AGAIN")});
  return readouts;
}

std::string survival_verdict(const wire::Result& result, wire::PlayerId /*you*/) {
  return result.ending == wire::Result::Ending::cleared ? tr("Maze cleared!") : tr("Game over");
}

}  // namespace

constinit const ModeView kSurvivalView{
    .mode = "coop",
    .sentence = term("Clear maze after maze, until the lives run out."),
    .play = play_survival,
    .tips = {{{term("Clear the maze"),
               term("Eat every dot, alone or as one team. Press a turn early: it waits for the junction."),
               sketch_dots},
              {term("Bite back"),
               term("A big pellet frightens the ghosts, and lets everyone eat them for a few seconds."), sketch_a_bite},
              {term("Save each other"),
               term("Lives are shared. Reach the spot where a teammate fell within 3 seconds, and the life is saved."),
               sketch_rescue}}},
    .readouts = survival_readouts,
    .verdict = survival_verdict,
    .for_latecomers = term("You join in a moment")};

}  // namespace mazechase::view
