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
  std::vector<Readout> readouts{{.label = "LIVES", .value = std::to_string(state.lives), .figures = state.lives},
                                {"LEVEL", std::to_string(state.level)}};
  if (state.servings > 0) readouts.push_back({"GROWS BACK", counted(state.servings, "time", "times"), kInk, "AGAIN"});
  return readouts;
}

std::string survival_verdict(const wire::Result& result, wire::PlayerId /*you*/) {
  return result.ending == wire::Result::Ending::cleared ? "Maze cleared!" : "Game over";
}

}  // namespace

constinit const ModeView kSurvivalView{
    .mode = "coop",
    .sentence = "Clear maze after maze, until the lives run out.",
    .play = play_survival,
    .tips = {{{"Clear the maze", "Eat every dot, alone or as one team. Press a turn early: it waits for the junction.",
               sketch_dots},
              {"Bite back", "A big pellet frightens the ghosts, and lets everyone eat them for a few seconds.",
               sketch_a_bite},
              {"Save each other",
               "Lives are shared. Reach the spot where a teammate fell within 3 seconds, and the life is saved.",
               sketch_rescue}}},
    .readouts = survival_readouts,
    .verdict = survival_verdict,
    .for_latecomers = "You join in a moment"};

}  // namespace mazechase::view
