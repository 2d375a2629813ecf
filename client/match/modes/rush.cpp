#include <fmt/format.h>
#include "client/match/modes/mode_view.hpp"

#include "common/sim/actors/runners.hpp"
#include "common/sim/world.hpp"

namespace mazechase::view {
namespace {

// Twice as fast, ahead of its shadow, for a prize.
void play_rush(const Corridor& corridor) {
  const float place = std::lerp(-0.15F, 1.5F, std::fmod(2 * corridor.time, 1.F));
  const Placing shadow = corridor.at(place * 0.8F - 0.1F);
  corridor.walls();
  corridor.dots_beyond(place);
  if (place < 0.82F) draw_prize(corridor.canvas, corridor.at(0.82F).centre, shadow.size * 0.8F);
  corridor.canvas.sprite({shapes::runner, 0, Finish::outline}, shadow.centre, shadow.size, kInk.faded(0.5F));
  corridor.runner(0, corridor.at(place));
}

void sketch_prize(const Sketch& sketch) {
  draw_prize(sketch.canvas, sketch.at(50).centre, 44);
  sketch.runner(-46, 0);
}

void sketch_medals(const Sketch& sketch) {
  for (const maze::Medal medal : maze::kMedals)
    draw_medal(sketch.canvas, sketch.at(62 * (static_cast<float>(medal) - 1)).centre, 48, medal);
}

Readout medal_in_reach(const maze::Medals& medals, std::uint32_t score) {
  if (const int stars = medals.stars_for(score); stars < maze::kStars)
    return {tr_in("above the points that it takes", "STAR {star} AT", stars + 1),
            amount(medals.needed_for_star(stars + 1)), kSky, tr_in("above the points that it takes", "STAR AT")};
  const auto next = medals.next_after(score);
  if (!next) return {tr("MEDAL"), tr("Gold!"), colour_of(maze::Medal::gold)};
  constexpr std::array kLabels{term_in("above the points that it takes", "BRONZE AT"),
                               term_in("above the points that it takes", "SILVER AT"),
                               term_in("above the points that it takes", "GOLD AT")};
  return {translated(kLabels[static_cast<std::size_t>(*next)]), amount(medals.needed_for(*next)), colour_of(*next)};
}

// The longest of the player's own, or for a spectator of anyone's.
Readout chain(const sim::State& state, const Cast& cast) {
  int longest = 0;
  for (const sim::Seat seat : cast.own.empty() ? state.seated : cast.own)
    longest = std::max<int>(longest, state.players[seat].chain);
  return {tr("GHOST CHAIN"), fmt::format("× {}", longest + 1), longest > 0 ? kSky : kInk, tr("CHAIN")};
}

std::vector<Readout> rush_readouts(const MatchFacts& match) {
  const sim::State& state = match.state;
  const Readout speed{tr("SPEED {speed}", state.gear + 1),
                      tr("{points} a dot", sim::dot_worth(sim::WorldView(state, match.setup))),
                      state.gear >= match.setup.rules.rush.top_gear ? kGood : kInk};
  const maze::Medals medals = maze::medals_for(match.setup, state, match.cast.head_count).value();
  return {clock_of(match), speed, medal_in_reach(medals, sim::team_score(state)), chain(state, match.cast)};
}

std::string rush_verdict(const wire::Result& result, wire::PlayerId /*you*/) {
  if (!result.team || !result.team->targets) return tr("Time!");
  if (result.team->medal) return cheer_for(*result.team->medal);
  constexpr std::array kVerdicts{term("Time!"), term("One star!"), term("Two stars!"), term("Three stars!")};
  return translated(kVerdicts.at(result.team->targets->stars_for(result.team->points)));
}

}  // namespace

constinit const ModeView kRushView{
    .mode = "rush",
    .sentence = term("Race the clock, and your own best run, for medals."),
    .play = play_rush,
    .tips = {{{term("Clear a half"), term("That brings a crown in the other half. Take it, and the dots come back."),
               sketch_prize},
              {term("Stay alive"),
               term("Every 10 seconds you get faster, and dots pay more. Each ghost pays more than the last, until you "
                    "fall."),
               sketch_a_bite},
              {term("Three minutes"),
               term("Earn three stars, and then three medals. Alone, you race an earlier run's shadow."),
               sketch_medals}}},
    .readouts = rush_readouts,
    .verdict = rush_verdict,
    .for_latecomers = term("You join the next match"),
    .is_against_the_clock = true};

}  // namespace mazechase::view
