#include <fmt/format.h>
#include "client/match/board/effects.hpp"
#include "client/match/modes/mode_view.hpp"

namespace mazechase::view {
namespace {

// A runner shows only when the hunter's light falls on it.
void play_hunt(const Corridor& corridor) {
  const float hunter = std::lerp(-0.3F, 1.3F, corridor.time);
  const float prey = std::lerp(0.4F, 1.35F, corridor.time);
  const float light = 0.36F;
  corridor.walls(0.3F);
  corridor.canvas.sprite({}, corridor.at(hunter).centre, 2 * light * corridor.box.w, kInk.faded(0.13F));
  if (prey - hunter < light) {
    corridor.runner(0, corridor.at(prey));
  } else {
    corridor.canvas.caption("?", corridor.at(prey).centre, kHeadingText, corridor.colour(0));
  }
  corridor.ghost(hunter, corridor.colour(1));
}

void sketch_darkness(const Sketch& sketch) {
  sketch.canvas.sprite({}, sketch.at(-30).centre, 96, kInk.faded(0.13F));
  for (const auto& [across, freshness] : {std::pair(6.F, 1.F), std::pair(34.F, 0.3F)})
    sketch.canvas.sprite(pointing(shapes::chevron, Way::right), sketch.at(across).centre, 18, kGood.faded(freshness));
  sketch.canvas.caption("?", sketch.at(72).centre, 34, sketch.colour(0));
  sketch.hunter(-34, 1);
}

void sketch_catching(const Sketch& sketch) {
  sketch.runner(20, 0);
  sketch.hunter(-20, 1);
}

void sketch_lasting(const Sketch& sketch) {
  draw_dial(sketch.canvas, sketch.centre, 80, 0.85F, kGood);
  sketch.runner(0, 0);
}

Readout run_of(const MatchFacts& match, sim::Seat seat) {
  const sim::Player& runner = match.state.players[seat];
  const std::string left = seconds_in_words(seconds_in(runner.run));
  const bool is_seen = sim::is_dark(match.setup) && runner.role == sim::Role::running && !runner.unseen;
  const std::string name = match.cast.short_name(seat);
  if (is_seen) return {tr("{name} is seen", name), left, match.palette.of(seat), tr("SEEN")};
  return {tr_in("above the seconds for which a runner has yet to survive", "{name} must last", name), left,
          match.palette.of(seat), name};
}

std::vector<Readout> hunt_readouts(const MatchFacts& match) {
  std::vector<Readout> readouts{clock_of(match)};
  for (const sim::Seat seat : match.state.seated) {
    if (match.state.players[seat].run.running()) readouts.push_back(run_of(match, seat));
  }
  add_pellet_clock(readouts, match);
  return readouts;
}

}  // namespace

constinit const ModeView kHuntView{
    .mode = "hunt",
    .sentence = term("One runs, and the rest steer ghosts to find them."),
    .play = play_hunt,
    .tips =
        {{{term("Hunt in the dark"),
           term("One player runs, or two from six. The rest steer ghosts, and see only what is near one. Fruit widens "
                "the light."),
           sketch_darkness},
          {term("Catch together"),
           term("Follow the footprints; a ghost cannot turn round. All who are near a catch share 1,200 points, and "
                "everyone gets a turn to run."),
           sketch_catching},
          {term("Stay hidden"),
           term("Eat dots, and outlast your ring for 500 more. A pellet gives you away, and so does standing still."),
           sketch_lasting}}},
    .on_other_rules = term(
        "Only the Brawl rules have items; on the others a catcher runs next. On Arcade, Classic and Scatter, everyone "
        "sees everything, and a catch pays 500."),
    .readouts = hunt_readouts,
    .verdict = verdict_among_rivals,
    .for_latecomers = term("You join the next match")};

}  // namespace mazechase::view
