#include <fmt/format.h>
#include "client/match/modes/mode_view.hpp"

namespace mazechase::view {
namespace {

// The last of two is caught, and joins the chase.
void play_knockout(const Corridor& corridor) {
  const float first = corridor.crossing();
  const float second = first - 0.24F;
  const bool is_out = second > 0.45F;
  corridor.walls();
  corridor.runner(0, corridor.at(first));
  is_out ? corridor.ghost(second, corridor.colour(2)) : corridor.runner(2, corridor.at(second));
  corridor.ghost(second - 0.12F - 0.4F * std::abs(second - 0.45F), corridor.palette.of(sim::GhostKind{}));
}

void sketch_standing(const Sketch& sketch) {
  for (const float across : {-66.F, 66.F}) sketch.outline(across, kDim.faded(0.5F));
  sketch.runner(0, 0);
}

void sketch_haunt(const Sketch& sketch) {
  sketch.hunter(-76, 1);
  sketch.hunter(-14, 2);
  sketch.runner(72, 0);
}

std::vector<Readout> knockout_readouts(const MatchFacts& match) {
  const sim::State& state = match.state;
  std::vector<Readout> readouts{clock_of(match)};
  add_pellet_clock(readouts, match);
  readouts.push_back(
      {tr("STILL IN"), tr("{part} of {whole}", (state.seated - sim::seats_with(state, sim::Role::hunting)).size(),
                          state.seated.size())});
  readouts.push_back({tr("GHOST SPEED"), std::to_string(state.gear + 1), kInk, tr("SPEED")});
  return readouts;
}

}  // namespace

constinit const ModeView kKnockoutView{.mode = "knockout",
                                       .sentence = term("One life a round, and the last one standing wins."),
                                       .play = play_knockout,
                                       .tips = {{{term("Be the last"),
                                                  term("You have one life a round, and the ghosts keep speeding up. "
                                                       "Three rounds win, or two from five players."),
                                                  sketch_standing},
                                                 {term("Eat or be eaten"),
                                                  term("Every dot brings the next pellet nearer. Its eater is faster, "
                                                       "and knocks out any rival that it touches."),
                                                  sketch_a_rival},
                                                 {term("Haunt them"),
                                                  term("Once you are out you steer a ghost, which cannot turn round. "
                                                       "Catch someone, and you are back in, once a "
                                                       "round."),
                                                  sketch_haunt}}},
                                       .on_other_rules = term("Only the Brawl rules have items, and a way back in."),
                                       .readouts = knockout_readouts,
                                       .verdict = verdict_among_rivals,
                                       .music_follows_gear = true};

}  // namespace mazechase::view
