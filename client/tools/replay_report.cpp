#include "client/tools/replay_report.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <boost/json.hpp>
#include "common/sim/actors/ghost_kinds.hpp"
#include "common/sim/mode.hpp"
#include "common/sim/names.hpp"
#include "common/text/times.hpp"

namespace mazechase::tools {
namespace {

namespace json = boost::json;

json::value seat_or_null(sim::MaybeSeat seat) { return seat ? json::value(sim::index(*seat)) : json::value(); }

json::array seats_of(sim::SeatSet seats) {
  json::array list;
  for (const sim::Seat seat : seats) list.emplace_back(sim::index(seat));
  return list;
}

json::object placed(json::object object, const sim::Actor& actor) {
  object.insert({{"x", actor.at.x}, {"y", actor.at.y}, {"heading", sim::name_of(actor.heading)}});
  return object;
}

json::array events_of(const sim::Events& events) {
  json::array list;
  for (const sim::Event& event : events) {
    list.push_back(json::object{{"kind", sim::name_of(event.kind)},
                                {"seat", seat_or_null(event.seat)},
                                {"by", seat_or_null(event.by)},
                                {"ghost", event.ghost ? json::value(*event.ghost) : json::value()},
                                {"points", event.points}});
    if (event.item != sim::ItemKind::none) list.back().as_object()["item"] = sim::name_of(event.item);
  }
  return list;
}

json::array things_of(const sim::State& state, const sim::Maze& maze) {
  json::array list;
  for (const sim::Thing& thing : state.things) {
    if (!thing) continue;
    const sim::Point at = sim::centre_of(maze.cell_at(thing.lies_on));
    const bool is_an_item = thing.thing == sim::ThingKind::item;
    list.push_back(json::object{{"kind", is_an_item ? sim::name_of(thing.item()) : sim::name_of(thing.thing)},
                                {"x", at.x},
                                {"y", at.y},
                                {"wait", thing.wait()},
                                {"owner", seat_or_null(thing.owner)},
                                {"points", is_an_item ? 0 : thing.worth}});
  }
  return list;
}

sim::SeatSet winners_of(const sim::State& end, const sim::Mode& mode) {
  const sim::Standings standings = mode.standings(end);
  if (!standings.team) return standings.best_rivals();
  return end.phase == sim::Phase::lost ? sim::SeatSet() : end.seated;
}

}  // namespace

std::string trace_line(const sim::State& state, const sim::Setup& setup, const sim::Events& events) {
  json::array runners;
  json::array hunters;
  for (const sim::Seat seat : state.seated) {
    const sim::Player& player = state.players[seat];
    json::object entry{{"seat", sim::index(seat)}, {"score", player.score}};
    if (player.team != sim::Team::none) entry["team"] = static_cast<int>(player.team);
    if (player.help != 0) entry["help"] = player.help;
    if (player.item != sim::ItemKind::none) entry["item"] = sim::name_of(player.item);
    if (player.stun.running()) entry["stun"] = player.stun.left;
    if (player.role == sim::Role::hunting) {
      hunters.push_back(entry);
      continue;
    }
    entry.insert({{"role", sim::name_of(player.role)}, {"power", player.power.left}, {"shield", player.shield.left}});
    runners.push_back(placed(entry, player.body));
  }
  json::array ghosts;
  for (int index = 0; index < state.ghost_count; ++index) {
    const sim::Ghost& ghost = state.ghosts[index];
    ghosts.push_back(placed({{"kind", sim::name_of(sim::kind_of_ghost(setup.rules, index))},
                             {"mode", sim::name_of(ghost.mode)},
                             {"quarry", seat_or_null(ghost.quarry)},
                             {"driver", seat_or_null(ghost.driver)}},
                            ghost.body));
  }
  json::object line{{"tick", state.tick.count},
                    {"phase", sim::name_of(state.phase)},
                    {"level", state.level},
                    {"round", state.round},
                    {"lives", state.lives},
                    {"dots", state.food.count()},
                    {"fruit", state.fruit.left},
                    {"hash", sim::to_string(sim::hash_of(state))},
                    {"runners", runners},
                    {"hunters", hunters},
                    {"ghosts", ghosts},
                    {"things", things_of(state, *setup.maze_at(state.level))},
                    {"events", events_of(events)},
                    {"leaders", seats_of(setup.mode->leaders(state))}};
  if (sim::is_over(state)) line["winners"] = seats_of(winners_of(state, *setup.mode));
  return json::serialize(line);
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
  const bool by_rounds = sim::goes_by_rounds(end);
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
