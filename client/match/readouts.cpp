#include "client/match/readouts.hpp"

#include <fmt/format.h>

#include "client/match/effects.hpp"
#include "common/sim/names.hpp"
#include "common/sim/runners.hpp"
#include "common/text/times.hpp"

namespace mazechase::view {
namespace {

Readout clock(const sim::State& state, const sim::Setup& setup) {
  constexpr int kLastSeconds = 10;
  const int left = seconds_in(state.time_left);
  const int rounds = setup.mode->rounds(setup.rules);
  std::string label = rounds > 1 ? fmt::format("ROUND {} OF {}", state.round, rounds) : "TIME LEFT";
  if (state.wins_needed != 0) label = state.round < rounds ? fmt::format("ROUND {}", state.round) : "LAST ROUND";
  return {label, text::minutes_and_seconds(left), left <= kLastSeconds ? kBad : kInk,
          fmt::format("ROUND {}", state.round)};
}

Readout pellet_clock(const sim::State& state) {
  if (sim::is_pellet_ripe(state)) return {"PELLET", "Now!", kGold};
  return {"PELLET IN", fmt::format("{} s", seconds_in(state.pellet_in)), sim::pellet_cell(state) ? kGold : kInk};
}

Readout run_of(const sim::State& state, const sim::Setup& setup, sim::Seat seat, const Cast& cast, Colour colour) {
  const sim::Player& runner = state.players[seat];
  const std::string left = fmt::format("{} s", seconds_in(runner.run));
  const bool is_seen = sim::is_dark(setup) && runner.role == sim::Role::running && !runner.unseen;
  const std::string& name = cast.members[seat].name;
  if (is_seen) return {name + " is seen", left, colour, "SEEN"};
  return {name + " must last", left, colour, name};
}

Readout medal_in_reach(const maze::Medals& medals, std::uint32_t score) {
  const auto next = medals.next_after(score);
  if (!next) return {"MEDAL", "Gold!", colour_of(maze::Medal::gold)};
  return {std::string(sim::pick_name(*next, "BRONZE AT", "SILVER AT", "GOLD AT")),
          with_commas(medals.needed_for(*next)), colour_of(*next)};
}

// The longest of the player's own, or for a spectator of anyone's.
Readout chain(const sim::State& state, const Cast& cast) {
  int longest = 0;
  for (const sim::Seat seat : cast.own.empty() ? state.seated : cast.own)
    longest = std::max<int>(longest, state.players[seat].chain);
  return {"GHOST CHAIN", fmt::format("× {}", longest + 1), longest > 0 ? kSky : kInk, "CHAIN"};
}

}  // namespace

std::vector<Readout> readouts_of(const sim::State& state, const sim::Setup& setup, const Cast& cast,
                                 const Palette& palette) {
  const sim::ModeTraits& mode = setup.mode->traits();
  std::vector<Readout> readouts{clock(state, setup)};
  for (const sim::Seat seat : state.seated) {
    if (state.players[seat].run.running()) readouts.push_back(run_of(state, setup, seat, cast, palette.of(seat)));
  }
  if (state.pellet != 0) readouts.push_back(pellet_clock(state));
  if (mode.has_one_life) {
    readouts.push_back(
        {"STILL IN", fmt::format("{} of {}", sim::seats_with(state, sim::Role::running).size(), state.seated.size())});
    readouts.push_back({"GHOST SPEED", std::to_string(state.gear + 1), kInk, "SPEED"});
  } else if (state.wins_needed != 0) {
    readouts.push_back({"FIRST TO", counted(state.wins_needed, "win", "wins")});
  }
  if (mode.gears_runners) {
    readouts.push_back({fmt::format("SPEED {}", state.gear + 1),
                        fmt::format("{} a dot", sim::dot_worth(sim::WorldView(state, setup))),
                        state.gear >= setup.rules.top_gear ? kGood : kInk});
  }
  if (const auto medals = maze::medals_for(setup, state))
    readouts.push_back(medal_in_reach(*medals, sim::team_score(state)));
  if (mode.keeps_chain) readouts.push_back(chain(state, cast));
  return readouts;
}

Readout lead_over(const Shadow& shadow, const sim::State& state) {
  const std::uint32_t score = sim::team_score(state);
  if (score >= shadow.score) return {"AHEAD OF BEST", with_commas(score - shadow.score), kGood, "AHEAD"};
  return {"BEHIND BEST", with_commas(shadow.score - score), kBad, "BEHIND"};
}

Colour colour_of(maze::Medal medal) {
  constexpr std::array kMetals{Colour::hex(0xe0955c), Colour::hex(0xcdd6ea), kGold};
  return kMetals[static_cast<std::size_t>(medal)];
}

}  // namespace mazechase::view
