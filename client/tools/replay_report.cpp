#include "client/tools/replay_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/sim/ghost_kinds.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/names.hpp"
#include "common/text/times.hpp"

namespace mazechase::tools {
namespace {

std::string place(const sim::Actor& actor) {
  return fmt::format(R"("x": {}, "y": {}, "heading": "{}")", actor.at.x, actor.at.y, sim::name_of(actor.heading));
}

std::string seat_or_null(sim::MaybeSeat seat) { return seat ? std::to_string(sim::index(*seat)) : "null"; }

}  // namespace

// Every value is a number or one of the engine's own words, so nothing needs escaping.
std::string trace_line(const sim::State& state, const sim::Rules& rules) {
  std::vector<std::string> runners;
  std::vector<std::string> hunters;
  for (const sim::Seat seat : state.seated) {
    const sim::Player& player = state.players[seat];
    if (player.role == sim::Role::hunting) {
      hunters.push_back(fmt::format(R"({{"seat": {}, "score": {}}})", sim::index(seat), player.score));
      continue;
    }
    runners.push_back(fmt::format(R"({{"seat": {}, {}, "score": {}, "role": "{}", "power": {}, "shield": {}}})",
                                  sim::index(seat), place(player.body), player.score, sim::name_of(player.role),
                                  player.power.left, player.shield.left));
  }
  std::vector<std::string> ghosts;
  for (int index = 0; index < state.ghost_count; ++index) {
    const sim::Ghost& ghost = state.ghosts[index];
    ghosts.push_back(fmt::format(R"({{"kind": "{}", {}, "mode": "{}", "quarry": {}, "driver": {}}})",
                                 sim::name_of(sim::kind_of_ghost(rules, index)), place(ghost.body),
                                 sim::name_of(ghost.mode), seat_or_null(ghost.quarry), seat_or_null(ghost.driver)));
  }
  return fmt::format(R"({{"tick": {}, "phase": "{}", "level": {}, "round": {}, "lives": {}, "dots": {}, "fruit": {}, )"
                     R"("hash": "{}", "runners": [{}], "hunters": [{}], "ghosts": [{}]}})",
                     state.tick.count, sim::name_of(state.phase), state.level, state.round, state.lives,
                     state.food.count(), state.fruit.left, sim::to_string(sim::hash_of(state)),
                     fmt::join(runners, ", "), fmt::join(hunters, ", "), fmt::join(ghosts, ", "));
}

std::string describe(const replay::Recording& recording, const sim::State& end) {
  const sim::Setup& setup = recording.setup;
  std::string report;
  const auto row = [&](std::string_view label, const std::string& value) {
    report += fmt::format("{:<8} {}\n", label, value);
  };
  row("rules", setup.rules.name);
  row("mode", std::string(setup.mode->traits().name));
  row("maze", setup.course.name);
  if (!recording.room.empty()) row("room", recording.room);
  if (recording.started > 0) row("started", text::utc_time(recording.started, "%Y-%m-%d %H:%M:%S UTC"));
  row("ticks",
      fmt::format("{} ({})", end.tick.count, text::minutes_and_seconds(end.tick.count / sim::kTicksPerSecond)));
  const bool by_rounds = end.wins_needed != 0;
  row("ending", fmt::format("{} {} {}", sim::is_over(end) ? sim::name_of(end.phase) : "stopped",
                            by_rounds ? "in round" : "on level", by_rounds ? end.round : end.level));
  row("hash", sim::to_string(sim::hash_of(end)));
  if (const auto team = setup.mode->standings(end).team) row("score", std::to_string(team->points));
  const auto names = replay::names_at(recording, end.tick);
  for (const sim::Seat seat : end.seated) {
    const std::string wins = by_rounds ? fmt::format("{} won ", end.players[seat].wins) : "";
    row(fmt::format("seat {}", sim::index(seat)),
        fmt::format("{}{:>7}  {}{}", wins, end.players[seat].score, names[seat].name, names[seat].bot ? " (bot)" : ""));
  }
  return report;
}

}  // namespace mazechase::tools
