#include "client/tools/balance.hpp"

#include <fmt/format.h>

#include <set>

#include "common/base/ranges.hpp"
#include "common/bot/table.hpp"
#include "common/maze/variety.hpp"
#include "common/sim/hash.hpp"
#include "common/sim/mode.hpp"

namespace mazechase::tools {
namespace {

// A game with lives has no clock to end it, so it is only played through its first level.
bool is_played_out(const sim::State& state) {
  constexpr sim::Tick kGiveUp{15 * 60 * sim::kTicksPerSecond};
  return sim::is_over(state) || (!state.time_left.running() && (state.level > 1 || state.tick >= kGiveUp));
}

replay::Recording empty_recording(const sim::Setup& setup, sim::SeatSet seats) {
  replay::Recording recording{setup, seats};
  for (const sim::Seat seat : seats)
    recording.names.push_back({{}, seat, fmt::format("Bot {}", sim::index(seat) + 1), true});
  return recording;
}

void add_presses(replay::Recording& recording, sim::Tick tick, const sim::Inputs& inputs) {
  recording.length = tick;
  for (const sim::Seat seat : recording.seats) {
    if (inputs.presses[seat] == sim::Direction::none) continue;
    recording.events.push_back({tick, seat, static_cast<replay::Action>(inputs.presses[seat])});
  }
}

void count_ending(Balance& balance, const sim::Setup& setup, const sim::State& end, sim::MaybeSeat half_time_leader) {
  const sim::Standings standings = setup.mode->standings(end);
  const auto winners = ranges::count(standings.players, 1, &sim::Standing::rank);
  for (const sim::Standing& standing : standings.players) {
    if (standing.rank != 1) continue;
    balance.wins[standing.seat] += 1.0 / static_cast<double>(winners);
    if (const auto team = static_cast<std::size_t>(end.players[standing.seat].team); team != 0)
      balance.team_wins[team - 1] += 1.0 / static_cast<double>(winners);
  }
  if (end.level > 1 || end.phase == sim::Phase::won) ++balance.first_level_cleared;
  if (half_time_leader) ++balance.led_at_half_time;
  if (half_time_leader && half_time_leader == standings.leader) ++balance.won_from_the_lead;
  if (ranges::count(standings.players, 0U, &sim::Standing::points) == 0) ++balance.everyone_scored;
}

double percent(double part, double whole) { return 100 * part / std::max(whole, 1.0); }

}  // namespace

Balance measure_balance(const sim::Setup& usual, const std::vector<bot::Strength>& seats, int matches,
                        std::uint64_t first_seed, const KeepMatch& keep) {
  Balance balance;
  std::set<sim::Hash> endings;
  for (; balance.matches < matches; ++balance.matches) {
    const std::uint64_t seed = first_seed + balance.matches;
    sim::Setup setup = usual;
    maze::vary(setup, seed);
    bot::Table table(setup, seats, seed);
    sim::PerSeat<int> ticks_run{};
    const sim::State& state = table.state();
    replay::Recording recording = empty_recording(setup, state.seated);
    std::vector<sim::MaybeSeat> leaders;  // at each second
    while (!is_played_out(state)) {
      if (state.tick.count % sim::kTicksPerSecond == 0) leaders.push_back(setup.mode->standings(state).leader);
      const sim::State before = state;
      sim::Events events;
      const sim::Inputs inputs = table.play(&events);
      balance.tally.count(setup, before, state, events);
      for (const sim::Seat seat : sim::seats_with(before, sim::Role::running)) ++ticks_run[seat];
      if (keep) add_presses(recording, state.tick, inputs);
    }
    if (keep) keep(seed, recording);
    endings.insert(sim::hash_of(state));
    count_ending(balance, setup, state, leaders[leaders.size() / 2]);
    const auto longest_runner = sim::seat_at(static_cast<int>(ranges::max_element(ticks_run) - ticks_run.begin()));
    if (setup.mode->standings(state).leader == longest_runner) ++balance.won_by_the_longest_runner;
    balance.mean_match_seconds += static_cast<double>(state.tick.count) / sim::kTicksPerSecond / matches;
    balance.mean_team_score += static_cast<double>(sim::team_score(state)) / matches;
  }
  balance.distinct_endings = static_cast<int>(endings.size());
  balance.mean_run_seconds = balance.tally.running_ticks / std::max(balance.tally.runs, 1) / sim::kTicksPerSecond;
  return balance;
}

std::string describe(const Balance& balance, const sim::Setup& setup, int players) {
  const sim::ModeTraits& mode = setup.mode->traits();
  const Tally& tally = balance.tally;
  std::string text = fmt::format("{} {}, {} different\n", balance.matches, balance.matches == 1 ? "match" : "matches",
                                 balance.distinct_endings);
  if (mode.has_medals) {
    text += fmt::format("mean score: {:.0f}, with {:.1f} falls\n", balance.mean_team_score,
                        1.0 * tally.falls / balance.matches);
  } else if (!mode.needs_rivals) {
    text += fmt::format("first level cleared: {}\n", balance.first_level_cleared);
    text += fmt::format("the first level takes {:.1f} s\n", balance.mean_match_seconds);
  }
  if (players > 1) {
    text += mode.needs_rivals ? "wins by seat" : "top scores by seat";
    text += ", as multiples of a fair share:";
    for (const sim::Seat seat : sim::SeatSet::first(players)) {
      text += fmt::format(" {:.2f}", balance.wins[seat] * players / balance.matches);
    }
    text += "\nthe same, as shares of the matches:";
    for (const sim::Seat seat : sim::SeatSet::first(players))
      text += fmt::format(" {:.0f}%", percent(balance.wins[seat], balance.matches));
    for (int team = 0; team < sim::teams_of(setup); ++team)
      text += fmt::format("\nteam {} wins {:.0f}%", team + 1, percent(balance.team_wins[team], balance.matches));
    text += fmt::format("\ntwo bots overlap for {:.1f}% of the time\n", percent(tally.overlapping, tally.ticks));
  }
  if (!mode.needs_rivals) return text;

  text += fmt::format("a match takes {:.0f} s\n", balance.mean_match_seconds);
  text += fmt::format("the leader at half time wins {:.0f}% of the time\n",
                      percent(balance.won_from_the_lead, balance.led_at_half_time));
  text += fmt::format("somebody holds a pellet for {:.1f}% of the time\n", percent(tally.pellet_held, tally.ticks));
  text += fmt::format("a player is in a clash every {:.1f} s\n",
                      tally.seat_ticks / std::max(tally.clashes, 1) / sim::kTicksPerSecond);
  if (tally.items > 0)
    text += fmt::format("a player sets off an item every {:.1f} s\n",
                        tally.seat_ticks / tally.items / sim::kTicksPerSecond);
  if (mode.can_be_dark) {
    text += fmt::format("whoever has run longest wins {:.0f}% of the time\n",
                        percent(balance.won_by_the_longest_runner, balance.matches));
    text += fmt::format("a run lasts {:.1f} s\n", balance.mean_run_seconds);
    text += fmt::format("hunters are frightened or eaten for {:.1f}% of the time\n",
                        percent(tally.harmless_ticks, tally.hunting_ticks));
    text += fmt::format("hunters see a runner for {:.1f}% of the time\n", percent(tally.runner_seen, tally.ticks));
    return text + fmt::format("every player scores in {} matches\n", balance.everyone_scored);
  }
  text += fmt::format("{:.1f}% of players get through a round with no clash\n",
                      percent(tally.seat_rounds_without_a_clash, tally.seat_rounds));
  if (mode.has_loot && setup.rules.versus.wins != 0)
    text += fmt::format("the leader with 10 s left wins {:.0f}% of rounds\n",
                        percent(tally.won_from_that_lead, tally.led_near_the_end));
  text += fmt::format("of {} falls, ghosts cause {:.0f}% and rivals {:.0f}%\n", tally.falls,
                      percent(tally.falls - tally.falls_to_rivals, tally.falls),
                      percent(tally.falls_to_rivals, tally.falls));
  return text + fmt::format("a round takes {:.1f} s, the longest {:.1f} s, and {:.1f}% are drawn\n",
                            tally.ticks / std::max(tally.rounds, 1) / sim::kTicksPerSecond,
                            1.0 * tally.longest_round / sim::kTicksPerSecond,
                            percent(tally.drawn_rounds, tally.rounds));
}

}  // namespace mazechase::tools
